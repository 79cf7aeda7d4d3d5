title: Dieciséis y muerto
summary: Acércate al 15, pero ni un punto más.
rules:
  aim: Acércate todo lo posible a {dead} sin llegar, para que las cerillas se las lleve otro.
  turn-order: El turno pasa a la izquierda, y quien pierde una ronda abre la siguiente.
  throw: En tu turno, tira el dado varias veces y ve sumando.
  third-throw: Debes tirar al menos dos veces, y si te atreves con la tercera debes tirar también la cuarta. Después puedes plantarte o seguir, tirada a tirada.
  dead: Con {dead} o más estás muerto y no tiras más. Pierdes la ronda, que acaba en ese momento.
  scoring: Si nadie muere, pierde la ronda el total más bajo. Entre dos totales iguales vale más el primero. Quien pierde toma una cerilla del centro.
  second-half: Cuando el centro se vacía, quien pierde recibe la cerilla del jugador con el mejor total de la ronda por debajo de {dead}. Desde entonces, quien no tiene cerillas se salva y deja el juego.
  end: Quien se queda con todas las cerillas pierde, y ganan todos los demás.
notes:
  giver: Si el centro está vacío y muere el primero en tirar, la cerilla la da el siguiente jugador.
captions:
  example: Con 11 contra 13, Ana toma una cerilla y vuelve a abrir. Luego muere Luis.
words:
  prepare: "Pon en el centro dos cerillas por jugador y una más: {supply} para {players} jugadores."
  line: todas sus tiradas, por ejemplo `4 4 3 2`
  claimed: la suma de las tiradas de ese turno
  middle: En el centro
  centre: El centro
