name-blocked: Wer eingesperrt ist
name-camps: Lager
name-colours: Farben je Spieler
name-ending: Spielende
name-entry: Einsetzfeld
name-filled: Ziellager
name-king: Dame
name-overshoot: Übers Ziel hinaus
name-pairs: Paare
name-partial: Teil einer Reihe
name-pieces: Steine
name-puzzle: Rätsel
name-rounds: Runden
name-scoring: Wertung
name-seats: Plätze
name-seven: Einsatz auf der 7
name-size: Felder je Seite
name-tokens: Chips
name-win: Sieg
value-apart: versetzt
value-bounce: zurückzählen
value-defensive: defensiv
value-flying: fliegend
value-full: voll
value-gold: Goldhut
value-loses: verliert
value-lost: verloren
value-no: nein
value-offensive: offensiv
value-opposite: gegenüber
value-own: eigene Steine
value-points: Punkte
value-prisoners: Gefangene
value-short: kurz
value-stay: stehen bleiben
value-stays: bleibt
value-tokens: Chips
value-wins: gewinnt
value-yes: ja
