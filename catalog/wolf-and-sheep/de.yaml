title: Wolf und Schafe
aliases: [Wolf und Schaf]
summary: Vier Schafe halten zusammen gegen einen schlauen Wolf, dem eine einzige Lücke genügt.
captions:
  setup: "Es kann losgehen: Dieser Wolf hat d8 gewählt."
  flock: Ein Schaf hat zwei Wege.
  lone: Der Wolf hat vier.
  caught: "Dieser Schritt sperrt den Wolf ein: Die Schafe gewinnen."
