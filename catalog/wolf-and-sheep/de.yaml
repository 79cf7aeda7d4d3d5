title: Wolf und Schafe
aliases: [Wolf und Schaf, Fuchs und Hunde]
summary: Vier Schafe halten zusammen gegen einen schlauen Wolf, dem eine einzige Lücke genügt.
rules:
  setup: "{has-names, select, yes {} other {Verteilt die Rollen. }}Stellt {the-flock} auf {flock-on-row, select, yes {die Strohbetten an den Toren des Pferchs} other {{flock-cells}}}. Gezogen wird auf den Pfaden, von Feld zu Feld."
  placing: "{lair, select, one {{^the-lone} beginnt auf {lair-cells}.} any {Vor dem ersten Schritt sucht sich {the-lone} ein freies Feld aus, egal wo.} other {Vor dem ersten Schritt sucht sich {the-lone} ein Startfeld aus: {lair-cells}.}}"
  end: "{^the-flock} gewinnen, wenn {the-lone} nicht mehr ziehen kann. {^the-lone} gewinnt mit einem Schritt auf {goal-is-row, select, yes {ein Strohbett} other {{goal-cells}}}, oder wenn {the-flock} nicht mehr ziehen können."
variants:
  from-the-wood: "{lair, select, any {Der Wolf startet auf einem Baumstumpf der hintersten Reihe. So können sich die Schafe in Ruhe aufstellen.} other {}}"
  match: "{has-names, select, yes {} other {Spielt zweimal und tauscht die Seiten. Gewinnen beide Male die Schafe, siegt der Wolf, der mehr Züge durchhielt.}}"
labels:
  from-the-wood: Aus dem Wald
  match: Hin- und Rückspiel
tip: Rück mit den Schafen in einer Reihe vor, wie ein Zaun ohne Loch. Als Wolf startest du gegen Anfänger weit weg, schleichst dich dann heran und lauerst auf die Lücke.
captions:
  setup: "Es kann losgehen: Dieser Wolf startet weit weg."
  flock: Ein Schaf hat zwei Wege.
  lone: Der Wolf hat vier Wege.
  caught: "Dieser Schritt sperrt den Wolf ein: Die Schafe gewinnen."
