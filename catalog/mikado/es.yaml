title: Mikado
aliases: [Palillos chinos, Palitos chinos]
summary: "Aguanta la respiración y que no te tiemble el pulso: un roce, y pierdes el turno."
captions:
  heap: Una buena caída. Empieza por los palillos sueltos o los de encima.
  turns: Los primeros turnos de una ronda
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarín} other {# Mandarines}}"
  bonze: "{n, plural, one {# Bonzo} other {# Bonzos}}"
  samurai: "{n, plural, one {# Samurái} other {# Samuráis}}"
  worker: "{n, plural, one {# Obrero} other {# Obreros}}"
