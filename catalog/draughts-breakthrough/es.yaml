title: Damas a la primera corona
summary: "Una carrera entre las líneas del rival: gana la primera dama."
differs:
  - Se juega como a las damas internacionales, pero gana el primero que corona una dama.
  - Pasar por la última fila al comer no basta para ganar.
rules:
  crowning: "{crowning, select, at-once {La ficha que llega a la última fila se convierte en dama al instante, y sigue comiendo como dama si puede.} stop {La ficha que llega a la última fila se para allí, aunque pueda seguir comiendo, y se convierte en dama.} other {La ficha que acaba su jugada en la última fila se convierte en dama.}}{goal, select, king {} other { Ponla con la corona hacia arriba o ponle otra ficha encima.}}"
tip: Aquí las fichas valen poco. Entrega dos o tres, si así otra tiene el camino libre hasta la última fila.
notes:
  tournament: null
