title: Cuidado con el sesenta y seis
summary: Un solo total para toda la mesa, y nadie quiere ser quien lo desborde.
rules:
  aim: Deja que sea otro quien llegue a {limit}.
  scoring: Suma tus dados al total común y avanza la ficha hasta ese número. Se dan tantas vueltas a la mesa como haga falta.
  end: Quien lleva el total a {limit} o más pierde, y ganan todos los demás.
captions:
  example: El total común crece con cada tirada. Ana cae justo en el 66 y pierde.
words:
  prepare: Pon la ficha en el 0 del camino de números.
  claimed: el total común, tal como lo deja ese jugador
