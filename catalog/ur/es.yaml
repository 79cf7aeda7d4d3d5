title: Juego real de Ur
aliases: [El juego real de Ur]
summary: "Una caza en un tablero de la antigua Sumeria: salta sobre tus rivales y llévatelas."
rules:
  aim: "{stacks, select, yes {Da caza a las fichas rivales y hazlas a todas prisioneras.} other {Lleva todas tus fichas a tu templo antes que tu rival.}}"
  setup: "Pon {pieces, plural, one {una ficha} other {# fichas}} en tu barca{stacks, select, yes {, con los puntos hacia arriba{pieces, plural, =7 {} =8 {} =9 {} other {. Aparta las demás}}} other {}}. Sigue tus flechas: empiezan en tu lado, y la fila central es de los dos."
  officer: >-
    Cuando una ficha llega a su última casilla, dale la vuelta: sigue en juego como oficial. Solo un oficial puede
    también retroceder, sin cambiar de sentido a media jugada.
notes:
  places: "{stacks, select, yes {Las prisioneras que llevas a tu última roseta siguen, por la bandera, hasta tu templo.} other {}}"
  rank: >-
    {stacks, select, yes {Un oficial también puede caer prisionero. Si queda libre, sigue siendo oficial.} other {}}
variants:
  race: "{stacks, select, yes {El juego más conocido, con 7 fichas cada uno y 4 monedas. Todas sus reglas están en la hoja extra.} other {}}"
  rosettes=yes: "Quien cae en una roseta tira otra vez. En la del centro nadie puede ser capturado."
  seven: "{pieces, plural, =7 {} other {Caza con las 7 fichas.}}"
labels:
  race: La carrera clásica
  rosettes: Rosetas
  rosettes=yes: Rosetas de la suerte
  rosettes=no: Rosetas sin efecto
  seven: Siete contra siete
options:
  rosettes: Si una roseta da otra tirada y la del centro protege.
  pieces: Cuántas fichas tiene cada uno, normalmente 5 o 7.
tip: Solo corres peligro en la fila central. Espera en tu lado a que pase una ficha rival, y persíguela.
story: >-
  Leonard Woolley desenterró tableros como este en los años veinte del siglo pasado, en las tumbas de Ur, en el actual
  Irak. No traían reglas: estas son una propuesta moderna de los jugadores de la Maison des Jeux de Grenoble.
captions:
  start: "Las blancas salen abajo y las negras arriba. Cada recorrido acaba en una roseta (flor)."
  catch: La negra cae sobre la blanca y la hace prisionera.
  home: La blanca lleva una prisionera a su templo y asciende a oficial.
  carry: La negra sigue con una prisionera blanca y libera a la negra de debajo.
  officer: Con un 2, el oficial blanco retrocede y hace una prisionera.
words:
  race-sheet: la carrera extra
  race: "Juego extra: la carrera clásica"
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
