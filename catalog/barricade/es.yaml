title: Camino cortado
aliases: [Barricada]
summary: Basta con subir un solo peón, pero todos te van llenando el camino de barricadas.
notes:
  six: "{has-again, select, no {Un 6 no da otra tirada.} other {}}"
  house: Un peón nunca vuelve a una casa por su pie, y en ellas no se ponen barricadas.
options:
  seats: El color (en inglés) o la letra de cada jugador, por orden de juego, por ejemplo `green yellow blue red`.
captions:
  start: Todo listo, con cuatro jugadores.
  blocked: Con un 3, Rojo no puede saltar la barricada.
  take: Un 2 cae en ella, y Rojo la pone en g3.
