title: Pachisi
aliases: [Parchís]
summary: Lleva cuatro peones alrededor de la cruz, manda a los rivales al campamento y córtales el paso.
notes:
  start: "La casilla de salida no protege: quien sale captura al rival que esté en ella."
options:
  colours: "Con `2`, dos jugadores llevan dos colores cada uno: A y C contra B y D. Tus ocho peones juegan como un solo color, pero conservan su salida y su pasillo."
  seats: El color (en inglés) o la letra de cada jugador, por orden de juego, por ejemplo `B C D A`.
captions:
  start: Todo listo, con cuatro jugadores.
  pair: Rojo no puede pasar la barrera de la 2.
  home: Un 3 lleva a Rojo de 38 a A2.
