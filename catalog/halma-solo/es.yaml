title: Halma en solitario
aliases: [Halma solitario]
summary: "Tú y quince peones: ¿en cuántas jugadas cruzarás la estrella?"
notes:
  one-move: Una cadena de saltos cuenta como una sola jugada, por larga que sea.
options: null
captions:
  setup: De la punta de abajo a la de arriba.
  setup-three: null
