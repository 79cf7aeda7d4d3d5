title: Molino
aliases: [Juego del molino]
summary: Alinea tres fichas, quítale una al rival y vuelve a empezar.
captions:
  setup: "El tablero vacío: se juega en los puntos."
  move: Un paso por una línea.
  mill: Las blancas cierran un molino en g1 y quitan e5.
  protection: "Las blancas quitan e4: el molino negro está a salvo."
  flying: Con tres fichas, las blancas vuelan a b6.
