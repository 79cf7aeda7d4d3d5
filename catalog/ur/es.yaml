title: Juego real de Ur
aliases: [El juego real de Ur]
summary: "Dos juegos en un tablero de la antigua Sumeria: una caza y la carrera clásica."
rules:
  aim: "{stacks, select, yes {En la caza, haz prisioneras a todas las fichas rivales. La carrera tiene su propia hoja.} other {Lleva todas tus fichas a tu templo antes que tu rival.}}"
  setup: "Pon {pieces, plural, one {una ficha} other {# fichas}} en tu barca{stacks, select, yes {, con los puntos hacia arriba{pieces, plural, =7 {} =8 {} =9 {} other {. Las demás son para la carrera}}} other {}}. Sigue tus flechas: empiezan en tu lado, y la fila central es de los dos."
  officer: >-
    Cuando una ficha llega a su última casilla, dale la vuelta: sigue en juego como oficial. Solo un oficial puede
    también retroceder, sin cambiar de sentido a media jugada.
notes:
  lessons: "{stacks, select, yes {La hoja «La caza en imágenes» muestra cada paso.} other {}}"
  rosettes: "{stacks, select, yes {{has-bonus, select, yes {} other {{safe, select, d2 {} other {Tu última roseta hace oficiales. Las demás sirven en «Rosetas de la suerte» y en la carrera.}}}}} other {}}"
  places: "{stacks, select, yes {Las prisioneras que traes siguen la última flecha, por la bandera, hasta tu templo. Su captora sigue en juego.} other {}}"
  rank: >-
    {stacks, select, yes {Un oficial también puede caer prisionero. Si queda libre, sigue siendo oficial.} other {}}
variants:
  race: "{stacks, select, yes {El más fácil de los dos, ideal para empezar. Su hoja trae todas las reglas.} other {}}"
  rosettes=yes: "Quien cae en una roseta tira otra vez. En la del centro nadie puede ser capturado."
  seven: "{pieces, plural, =7 {} other {Caza con las 7 fichas.}}"
labels:
  rosettes: Rosetas
  rosettes=yes: Rosetas de la suerte
  rosettes=no: Rosetas sin efecto
  seven: Siete contra siete
  race: La carrera clásica
options:
  rosettes: Si una roseta da otra tirada y la del centro protege.
  pieces: Cuántas fichas tiene cada uno, normalmente 5 o 7.
tip: Solo corres peligro en la fila central. Espera en tu lado a que pase una ficha rival, y persíguela.
story: >-
  Leonard Woolley desenterró tableros como este en los años veinte del siglo pasado, en las tumbas de Ur, en el actual
  Irak. No traían reglas: estas son una propuesta moderna de los jugadores de la Maison des Jeux de Grenoble.
captions:
  start: >-
    Las blancas salen abajo y las negras arriba, a la izquierda del hueco. La última casilla es la roseta (flor) de la
    bandera.
  carry: La negra sigue con una prisionera blanca y libera a la negra de debajo.
  officer: Con un 2, el oficial blanco retrocede y hace una prisionera.
words:
  coins: 4 monedas (solo para la carrera)
  race-sheet: la carrera clásica
  lessons-sheet: la caza en imágenes
  race: "La carrera clásica en imágenes"
  race-start: "Hacen falta 4 monedas y 7 fichas por barca. Se sortean las blancas, que empiezan."
  race-1: "1. Lanzar cuatro monedas"
  race-1-how: "Lanza por turnos y cuenta las caras."
  race-stuck: "¿Ninguna cara, o ninguna jugada? Pasas. Si puedes mover, debes hacerlo."
  race-2: "2. Seguir las flechas"
  race-2-how: "Avanza o saca una ficha esas casillas, nunca sobre una tuya."
  race-3: "3. Echar a una rival"
  race-3-how: "Si caes sobre una rival, vuelve a su barca."
  race-4: "4. Caer en una roseta"
  race-4-how: "¡Lanza otra vez! En la del centro nadie puede caer sobre ti."
  race-5: "5. Llegar al templo"
  race-5-how: "La bandera cuenta como último paso: cae justo en ella. Gana quien saque antes las 7."
  lessons: "La caza en imágenes"
  lesson-1: "1. Hacer un prisionero"
  lesson-1-how: "La negra cae sobre la blanca. Solo se mueve la ficha de arriba."
  lesson-2: "2. Llevárselo"
  lesson-2-how: "La negra sigue, y se lleva a su prisionera."
  lesson-3: "3. Rescatar a una amiga"
  lesson-3-how: "La blanca ha caído en la pila. Se lleva a la negra, y su amiga queda libre."
  lesson-4: "4. Ascender a oficial"
  lesson-4-how: "En su última casilla, la blanca se da la vuelta. Su prisionera se queda en el templo."
  lesson-5: "5. Cazar hacia atrás"
  lesson-5-how: "Solo un oficial puede retroceder."
