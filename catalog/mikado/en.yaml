title: Mikado
aliases: [Pick-up sticks, Spillikins, Jackstraws]
summary: "Hold your breath and keep your hand still: one tiny wobble, and your turn is over."
rules:
  setup: "One player holds all the sticks upright on the mat in one fist, then lets go. If they fall badly and everyone agrees, drop them once more. The tips are sharp: keep them away from faces."
tip: Take the loose sticks first, then those on top. Rest your elbow on the table to steady your hand. A cloth under the mat catches the sticks that roll.
story: “Mikado” is an old name for the emperor of Japan, and the most precious stick is named after him.
captions:
  heap: A good fall.
  turns: The first turns of a round
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarins}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzes}}"
  samurai: "{n, plural, one {# Samurai} other {# Samurai}}"
  worker: "{n, plural, one {# Worker} other {# Workers}}"
  pens: "felt pens"
  marking: "Hold skewers of one kind side by side, and draw their rings all at once."
  drop: "Let go here!"
notes:
  rings: "The more rings, the more points. Felt pens are quickest: the paper bands are only for those who have none."
