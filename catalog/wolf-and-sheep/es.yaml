title: El lobo y las ovejas
aliases: [Lobo y ovejas]
summary: Cuatro ovejas se unen para acorralar a un lobo astuto, al que le basta un solo hueco.
captions:
  setup: "Todo listo: este lobo ha elegido d8."
  flock: Una oveja tiene dos caminos.
  lone: El lobo tiene cuatro.
  caught: "Este paso encierra al lobo: ganan las ovejas."
