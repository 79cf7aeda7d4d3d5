title: Max
aliases: [Kiriki]
summary: Mira bajo el cubilete, pon cara seria y anuncia lo que quieras.
rules:
  aim: Miente bien y duda con tino para llevarte el menor número de fichas.
  turn-order: El cubilete pasa a la izquierda, pero quien duda vuelve a empezar, sin anuncio que superar.
  throw: Agita los dos dados bajo el cubilete y míralos a escondidas. Al tirar aceptas el último anuncio, sin llegar a ver esos dados.
  call: Anuncia una jugada, cierta o no, que supere el último anuncio, y pasa el cubilete. Di primero el dado más alto. De peor a mejor van del 31 al 65, luego los dobles del 11 al 66, y por fin Max, un 2 y un 1.
  doubt: Cuando el cubilete te llega con un anuncio, puedes dudar y levantarlo en vez de tirar. Si los dados igualan o superan el anuncio, tomas una ficha. Si no, la toma quien mintió.
  best-call: Max nunca puede ser mentira. Si lo anuncias, enseña los dados y devuelve todas tus fichas; el siguiente empieza de nuevo.
  end: La partida termina cuando los dados se han enseñado {reveals, plural, one {una vez} other {# veces}}. Gana quien tenga menos fichas; quienes empatan comparten la victoria.
notes:
  sixty-six: Si aceptas 66 y no sacas Max, enseña los dados y toma una ficha; el siguiente empieza de nuevo.
  modest: Un Max auténtico se puede anunciar como una jugada menor.
options:
  rounds: Cuántas veces se enseñan los dados antes de terminar.
captions:
  example: "Los dados, y luego el anuncio. Luis saca 41 y dice 62, Ana saca 31 y dice 44: cada mentira descubierta cuesta una ficha."
words:
  prepare: Pon los dados en la tarjeta, bajo el cubilete. Nadie tiene fichas todavía.
  line: la tirada oculta y el anuncio, como `3+5 54` o `2+1 max`, o bien `dudo`; tras 66, un fallo es la tirada sola
  claimed: el número de fichas del jugador
  cup: un cubilete opaco
  ladder: Los anuncios, de peor a mejor
