title: Mikado
aliases: [Mikadospiel]
summary: "Luft anhalten und ruhige Hand: Ein winziges Wackeln, und der Nächste ist dran."
captions:
  heap: Ein guter Wurf. Beginne mit den Stäben, die frei oder obenauf liegen.
  turns: Die ersten Züge einer Runde
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarine}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzen}}"
  samurai: "{n, plural, one {# Samurai} other {# Samurai}}"
  worker: "{n} Arbeiter"
