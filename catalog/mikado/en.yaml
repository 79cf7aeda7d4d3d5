title: Mikado
aliases: [Pick-up sticks, Spillikins, Jackstraws]
summary: "Hold your breath and keep your hand still: one tiny wobble, and your turn is over."
captions:
  heap: A good fall. Begin with the sticks that lie free or on top.
  turns: The first turns of a round
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarins}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzes}}"
  samurai: "{n, plural, one {# Samurai} other {# Samurai}}"
  worker: "{n, plural, one {# Worker} other {# Workers}}"
