title: Busca las parejas
aliases: [Memory, Memorama, Juego de memoria]
summary: ¿Dónde estaba el otro gato? El juego en el que los más pequeños ganan a los mayores.
tip: "Con los peques, di cada dibujo en voz alta: «¡El gato está en la esquina!». Empieza tu turno con una carta nueva: quizá ya hayas visto su gemela."
tells:
  first-game: "{pairs, plural, =33 {Bastan 6 parejas, en 3 filas de 4 cartas. Después se puede pasar a 12 parejas, en 4 filas de 6.} other {}}"
leads:
  first-game: ¿Primera partida?
labels:
  pairs: Parejas
options:
  pairs: Cuántas parejas se usan; de 6 a 12 van bien para los más pequeños.
captions:
  miss: "Un gato y un barco: tápalos otra vez."
  pair: "Dos gatos: ¡te los quedas y repites!"
