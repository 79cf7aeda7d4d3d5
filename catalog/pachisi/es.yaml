title: Pachisi
summary: Corre por el jardín del palacio, cómete a los rivales y córtales el paso.
rules:
  setup: >-
    {already, select, yes {Cada color tiene {pieces} {men}: pon {kind, select, hat {uno} other {una}} en su casilla de
    salida y el resto en su palacio.} other {Cada color empieza con sus {pieces} {men} en su palacio.}}{colours, plural,
    =2 {} other {{teams, select, none {{has-duel, select, yes { Con dos jugadores se usan esquinas opuestas.} other {}}}
    other {}}}}{has-seats, select, yes { En esta partida juegan {seated}.} other {}}
  enter: >-
    Con {has-enter, select, yes {un {enter}} other {cualquier tirada}} puedes sacar {kind, select, hat {un} other {una}}
    {man} del palacio a su casilla de salida{barred, select, yes {, si no hay allí {kind, select, hat {otro} other
    {otra}} de su color} other {}}. Con eso gastas la tirada.
  capture: >-
    {kind, select, hat {Si caes sobre sombreros rivales, tápalos todos con el tuyo y llévatelos prisioneros. Los de tu
    {teams, select, none {color} other {equipo}} que llevaran debajo vuelven libres al palacio.} other {Si caes sobre
    una {man} rival, te la comes y vuelve a su palacio.}}
  prisoners: >-
    Cuando un sombrero alcanza o pasa la última casilla {has-safe, select, yes {segura } other {}}antes de su pasillo,
    sus prisioneros vuelven a sus palacios.
  rest: >-
    {pairs, select, barrier {En las grises no se come: dos colores pueden compartir la casilla.} other {En las grises
    caben todos, y no se {kind, select, hat {atrapa} other {come}}{pairs, select, share {} never {} other { ni se
    bloquea}} a nadie.}}
leads:
  rest: Casillas seguras.
notes:
  middle: "{goal, select, fill {La meta es tu pasillo: nadie entra en el centro.} other {}}"
  start: "La salida no protege: quien sale del palacio {kind, select, hat {atrapa} other {se come}} al rival que esté allí."
variants:
  colours=1: Cada jugador lleva un solo color.
  colours=2: >-
    Con dos jugadores, cada uno lleva dos colores opuestos. Juegan como uno solo, pero cada color conserva su salida y
    su pasillo. Para ganar hay que meter los dos.
labels:
  colours: Colores por jugador
  colours=1: Un color cada uno
  colours=2: Dos colores cada uno
options:
  colours: Con dos jugadores, cada uno puede llevar dos colores opuestos.
  seats: El color de cada jugador, por orden de juego, por ejemplo «verde amarillo azul rojo».
tip: Espera en una casilla segura a que pase un rival, y sal tras él. No te pares en la salida de otro color.
story: El pachisi viene de la India y es el antepasado de muchos juegos de carreras.
captions:
  palace: Tres fichas en el palacio y una en la salida.
  safe: Bajo la sombrilla, el rojo estará a salvo.
  pair: La ficha roja no puede pasar la barrera amarilla.
  home: Con un 3, la ficha roja entra en su pasillo.
