rules:
  aim: Lege als Erster {length} Steine deiner Farbe in eine Reihe, und stoppe fremde Reihen rechtzeitig.
  setup: >-
    Das Brett ist am Anfang leer. Jeder nimmt {pieces, plural, =0 {eine Farbe und so viele Steine, wie er braucht} other
    {eine Farbe und # Steine}}.
  turn-order: Ihr zieht abwechselnd, und {first} beginnt.
  placing: >-
    {per-turn, plural, one {Bist du dran, legst du einen Stein auf ein leeres Feld des Bretts. Er wird nicht mehr
    verschoben, und aussetzen darfst du nicht.} other {Bist du dran, legst du # Steine auf leere Felder, im allerersten
    Zug nur einen. Sie werden nicht mehr verschoben, und aussetzen darfst du nicht.}}
  dropping: Ein Stein kommt in die unterste Reihe oder direkt über einen anderen Stein.
  capture: >-
    Schließen dein neuer Stein und ein anderer von dir genau {run, plural, one {einen gegnerischen Stein} other {#
    gegnerische Steine}} in gerader Linie ein, nimmst du {run, plural, one {ihn} other {sie}} vom Brett. Das geht in
    mehreren Richtungen zugleich. {captures, plural, =0 {} one {Der erste Fang gewinnt das Spiel.} other {Auch # Fänge
    gewinnen das Spiel.}}
  row: >-
    Du gewinnst, sobald {length} deiner Steine lückenlos in gerader Linie liegen: waagerecht, senkrecht oder schräg.
    Eine längere Reihe {exact, select, yes {zählt nicht} other {gewinnt auch}}.
  draw: >-
    {pieces, plural, =0 {Ist das Brett voll} other {Sind alle Steine gelegt}} und hat niemand gewonnen, endet das Spiel
    unentschieden.
  notation: >-
    Notiere das Feld jedes Steins mit Spalte und Reihe: `c3`. Eine Stellung nennt, wer dran ist, dann die Felder jeder
    Seite: `{first-key}:{first-key}c3:{second-key}b2`. {pieces, plural, =0 {} other {Ein `+20` in der Liste sagt, wie
    viele Steine diese Seite noch hat.}}
notes:
  bracket: >-
    {run, plural, =0 {} other {Nur der gerade gelegte Stein kann fangen. Zwischen gegnerische Steine zu legen ist
    ungefährlich.}}
  stay-out: >-
    {run, plural, =0 {} other {{pieces, plural, =0 {} other {Gefangene Steine bleiben aus dem Spiel.}} Ein frei
    gewordenes Feld darf wieder benutzt werden.}}
