title: Juego real de Ur
aliases: [El juego real de Ur]
summary: "Da caza a tu rival en un tablero de Sumeria, o corre su carrera clásica."
rules:
  aim: "{stacks, select, yes {Haz prisioneras a todas las fichas rivales. En el kit, la carrera tiene su propia hoja.} other {Lleva todas tus fichas a tu templo antes que tu rival.}}"
  setup: "Pon {pieces, plural, one {una ficha} other {# fichas}} en tu barca{stacks, select, yes {, con los puntos hacia arriba{pieces, plural, =7 {} =8 {} =9 {} other {. Las demás son para la carrera}}} other {}}. Sigue tus flechas: empiezan en tu lado, y la fila central es de los dos."
  officer: >-
    Cuando una ficha llega a su última casilla, dale la vuelta: sigue en juego como oficial. Solo un oficial puede
    también retroceder, sin cambiar de sentido a media jugada.
leads:
  aim: "{stacks, select, yes {La caza.} other {}}"
notes:
  rank: >-
    {stacks, select, yes {Un oficial también puede caer prisionero. Si queda libre, sigue siendo oficial.} other {}}
variants:
  rosettes=yes: "Quien cae en una roseta tira otra vez. En la del centro nadie puede ser capturado."
  seven: "{pieces, plural, =7 {} other {Caza con las 7 fichas.}}"
labels:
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
  start: >-
    Las blancas salen abajo y las negras arriba, a la izquierda del hueco. La última casilla es la roseta (flor) de la
    bandera.
  catch: La negra cae sobre la blanca y la hace prisionera.
  home: La blanca lleva una prisionera a su templo y asciende a oficial.
  carry: La negra sigue con una prisionera blanca y libera a la negra de debajo.
  officer: Con un 2, el oficial blanco retrocede y hace una prisionera.
words:
  pyramid: "{n, plural, one {# dado piramidal} other {# dados piramidales}}"
  race-sheet: la carrera clásica
  race: "Juego 1: la carrera clásica"
  race-start: "Hacen falta los 4 dados piramidales y 7 fichas por barca. Se sortean las blancas, que empiezan."
  race-1: "1. Lanzar las cuatro pirámides"
  race-1-how: "Por turnos: cada punta marcada arriba es un paso. Con monedas, cuenta las caras."
  race-stuck: "¿Ninguna punta marcada, o ninguna jugada? Pasas. Si puedes mover, debes hacerlo."
  race-2: "2. Seguir las flechas"
  race-2-how: "Avanza o saca una ficha esas casillas, nunca sobre una tuya."
  race-3: "3. Echar a una rival"
  race-3-how: "Si caes sobre una rival, vuelve a su barca."
  race-4: "4. Caer en una roseta"
  race-4-how: "¡Lanza otra vez! En la del centro nadie puede caer sobre ti."
  race-5: "5. Llegar al templo"
  race-5-how: "La bandera cuenta como último paso: cae justo en ella. Gana quien saque antes las 7."
  hunt-sheet: "la caza"
  hunt: "Juego 2: la caza"
  hunt-start: "Hacen falta el dado y {pieces} fichas por barca, con los puntos arriba. Se sortean las blancas, que empiezan."
  hunt-1: "1. Tirar el dado"
  hunt-1-how: "Avanza o saca una ficha esas casillas, siguiendo tus flechas."
  hunt-stuck: "Con un 6 pierdes el turno. Si no, y puedes mover, debes hacerlo."
  hunt-2: "2. Hacer una prisionera"
  hunt-2-how: "Caes encima de lo que haya. La rival de debajo es tu prisionera."
  hunt-3: "3. Llevársela"
  hunt-3-how: "La ficha de arriba se lleva a las rivales que tiene justo debajo, y deja el resto."
  hunt-4: "4. Ascender a oficial"
  hunt-4-how: "Cae justo en tu última roseta: las prisioneras van al templo, y tú muestras la estrella."
  hunt-5: "5. Cazar en los dos sentidos"
  hunt-5-how: "Un oficial puede retroceder. Ganas cuando a tu rival no le queda ninguna ficha libre."
