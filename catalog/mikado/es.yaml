title: Mikado
aliases: [Palillos chinos, Palitos chinos]
summary: "Aguanta la respiración y que no te tiemble el pulso: un roce, y pierdes el turno."
rules:
  setup: "Un jugador sujeta todos los palillos en el puño, en vertical sobre el tapete, y los suelta. Si caen mal y todos están de acuerdo, se repite una vez. Cuidado con las puntas: lejos de la cara."
tip: "Coge primero los palillos sueltos y luego los de encima. Apoya el codo para que no te tiemble la mano, y juega sobre un mantel: ruedan menos."
story: "«Mikado» es un antiguo nombre del emperador de Japón: por eso lo lleva el palillo más valioso."
captions:
  heap: Una buena caída.
  turns: Los primeros turnos de una ronda
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarín} other {# Mandarines}}"
  bonze: "{n, plural, one {# Bonzo} other {# Bonzos}}"
  samurai: "{n, plural, one {# Samurái} other {# Samuráis}}"
  worker: "{n, plural, one {# Obrero} other {# Obreros}}"
  pens: "rotuladores"
  marking: "Junta las brochetas de cada clase y pinta sus anillos de una vez."
  drop: "¡Suelta aquí!"
notes:
  rings: "A más anillos, más puntos. Lo más rápido es el rotulador: las bandas de papel solo hacen falta si no hay."
