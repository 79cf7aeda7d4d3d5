title: Halma en solitario
aliases: [Halma solitario]
summary: "Tú y quince fichas: ¿en cuántas jugadas cruzarás la estrella?"
differs:
  - Se juega como al halma, pero a solas y con un solo color.
  - "Cuenta tus jugadas hasta tener las {pieces} fichas en la casa de enfrente: cuantas menos, mejor."
  - Un paso cuenta como una jugada, y toda una cadena de saltos también.
tip: >-
  Haz una escalera por el centro: fichas con un punto libre entre ellas. Pasa primero las fichas del fondo y luego
  desmóntala desde atrás.
variants: null
options: null
captions:
  setup: De la punta de abajo a la de arriba.
  setup-three: null
words:
  tick: Cuenta tus jugadas con el peón de repuesto. ¿Eres ardilla, rana o caracol?
  attempt: Intento
  date: Fecha
  move-count: Jugadas
