rules:
  aim: Erreiche als Erster Feld {goal}.
  setup: >-
    Jeder wählt eine Farbe und stellt seine Figur auf den Start, Feld {start}.{has-tokens, select, yes { {purses,
    plural, one {Jeder bekommt {each} Chips} other {Der Reihe nach haben die Spieler {each} Chips}}, und weitere {stake}
    je Spieler kommen in die Kasse.} other {}}
  turn-order: >-
    Ihr spielt reihum im Uhrzeigersinn{has-again, select, yes {; nach einer {again} würfelst du noch einmal, auch wenn
    du nicht ziehen konntest} other {}}{has-miss, select, yes {, und wer warten muss, wird übersprungen} other {}}.
    Würfelt vorher aus, wer anfängt.
  move: Du musst deine Figur für jedes Auge ein Feld vorrücken.
  opening: Vom Start aus bringen dich diese Würfe direkt auf ein anderes Feld.
  squares: >-
    Endet dein Zug auf einem Sonderfeld, tu, was in der Tabelle steht. Felder, über die du nur hinwegziehst, zählen
    nicht.
  slides: >-
    Hältst du am Fuß einer Leiter, kletterst du hinauf; hältst du auf einem Schlangenkopf, rutschst du bis zum Schwanz.
    Am anderen Ende passiert nichts.
  chain: >-
    {chain, select, yes {Schickt dich ein Feld auf ein anderes Sonderfeld, gilt auch dieses. Würde es dich aber dorthin
    schicken, wo du in diesem Zug schon gelandet bist, bleibst du stehen und setzt einmal aus.} other {Es zählt nur das
    erwürfelte Feld, nicht das, auf das es dich schickt.}}
  tokens: >-
    Zahle in die Kasse, wo das Brett ein Minus zeigt, und nimm dir Chips, wo ein Plus steht. Jeder darf Schulden machen,
    sogar die Kasse: Schreibt sie einfach auf.
  meeting: >-
    {meeting, select, swap {Triffst du auf eine Figur, kommt sie auf das Feld, auf dem dein Zug begann.} restart
    {Triffst du auf eine Figur, muss sie zurück zum Start.} other {Auf einem Feld dürfen beliebig viele Figuren
    stehen.}}
  overshoot: >-
    {overshoot, select, win {Für Feld {goal} brauchst du keinen genauen Wurf.} stay {Feld {goal} musst du genau treffen:
    Ist dein Wurf zu hoch, bleibst du stehen.} other {Feld {goal} musst du genau treffen: Ist dein Wurf zu hoch, tippst
    du das Ziel an und zählst den Rest rückwärts.}}
  end: >-
    Die erste Figur, die auf {goal} stehen bleibt, gewinnt{has-tokens, select, yes {, und ihr Spieler bekommt die Kasse,
    so wie sie ist} other {}}.{has-hold, select, yes { Warten alle Figuren auf ihre Befreiung, gewinnt niemand.} other
    {}}
  notation: >-
    Schreibe einen Wurf je Zeile: {dice, plural, one {`4`} other {die Würfel, etwa `3+4`, oder ihre Summe}}.{has-miss,
    select, yes { Wer aussetzt, schreibt `passe` oder gar nichts.} other {}}
  position: >-
    In der Stellung `R:R12:B5` ist Rot (R) am Zug und steht auf 12, Blau (B) auf 5.{has-miss, select, yes { `B5,M2` muss
    noch zweimal aussetzen.} other {}}{has-hold, select, yes { `B5,H` wartet auf Befreiung.} other {}}{has-tokens,
    select, yes { `B5,T16` hat 16 Chips.} other {}}
  claim: >-
    Die Zahl nach `=` muss das Feld sein, auf dem deine Figur am Ende steht{has-tokens, select, yes {, eine zweite Zahl
    deine Chips, wie in `3 = 49, 16`} other {}}. Du darfst sie weglassen.
words:
  pot: Kasse
  head-name: Bild
  head-squares: Felder
  head-effect: Was passiert
  head-throw: Wurf
  head-slides: Von → nach{has-tokens, select, yes { (Chips)} other {}}
  effect-go: Geh auf Feld {square}.
  effect-ahead: Geh {n, plural, one {# Feld} other {# Felder}} vor.
  effect-behind: Geh {n, plural, one {# Feld} other {# Felder}} zurück.
  effect-repeat: >-
    {way, select, forward {Rücke noch einmal um deinen Wurf vor.} back {Geh um deinen Wurf zurück.} other {Zieh deinen Wurf
    noch einmal in dieselbe Richtung.}}
  effect-miss: Setze {n, plural, one {eine Runde} other {# Runden}} aus.
  effect-hold: Warte, bis eine andere Figur hier landet.
  effect-again: Würfle noch einmal.
  effect-win: Nimm {token}.
  effect-pay: Zahle {token}.
  sign-go: "→ {square}"
  sign-ahead: "+{n}"
  sign-behind: "−{n}"
  sign-repeat: "{way, select, back {zurück} other {× 2}}"
  sign-miss: "{n}× Pause"
  sign-hold: warten
  sign-again: noch mal
  sign-win: "(+{n})"
  sign-pay: "(−{n})"
  ladder: Leitern
  snake: Schlangen
  goose: Gans
  goose-back: Umgedrehte Gans
  bridge: Brücke
  inn: Gasthaus
  well: Brunnen
  maze: Irrgarten
  prison: Gefängnis
  fall: Sturz
  skull: Totenkopf
