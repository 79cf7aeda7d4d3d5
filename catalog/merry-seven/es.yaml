title: El siete alegre
summary: "¿Izquierda, derecha o el siete? Apuesta tus fichas y haz saltar la banca."
rules:
  aim: Termina con más fichas que nadie.
  setup: "Da {tokens} fichas a cada uno y pon el tapete en la mesa. Elige quién lleva la banca: se queda con los dados toda la partida y juega en último lugar."
  turn-order: En cada ronda los jugadores apuestan por orden, desde la izquierda de la banca, y después tira la banca.
  throw: "Solo tira la banca: los dos dados juntos, una vez por ronda."
  stake: Cada jugador, salvo la banca, puede poner fichas suyas en las casillas del 2 al 12, o pasar. No mezcles tus apuestas con las de los demás.
  scoring: "La columna donde está la suma de los dados pierde: todas sus apuestas van a la banca. Cada apuesta de la otra columna vuelve doblada. Una columna tiene {left}, y la otra {right}."
  seven: Con un 7 pierden las dos columnas, y cada apuesta al 7 vuelve triplicada. Con cualquier otra tirada, una apuesta al 7 {seven, select, lost {va a la banca} other {se queda donde está}}.
  end: Quien no tiene nada en la mano ni en el tapete queda fuera. La partida termina tras {rounds, plural, one {una tirada} other {# tiradas}}, o antes si la banca se vacía o se queda sola. Cada uno recoge sus apuestas, y gana quien tenga más fichas, banca incluida; quienes empatan comparten la victoria.
notes:
  bank: Doblada y triplicada incluyen la propia apuesta. La banca siempre paga todo, aunque quede en deuda.
options:
  seven: Con `lost`, la banca se queda las apuestas al 7 con cualquier otra suma, lo que es más justo para ella.
captions:
  example: "Ana apuesta tres fichas al 4 (`3@4`). Eva es la banca y saca 4: las recoge, y paga dos a Luis por su apuesta al 5."
words:
  line: "`3@4 2@7` apuesta tres fichas al 4 y dos al 7, `paso` no apuesta nada, y `3+4` es la tirada de la banca"
  claimed: el número de fichas que el jugador tiene en la mano
