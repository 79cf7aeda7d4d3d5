title: La torre mágica
summary: Mira a través de una torre de dados.
rules:
  aim: Asombra a un amigo sumando tres caras que nadie puede ver.
  setup: "Mira a otro lado mientras tu amigo apila dos dados. Quedan tres caras ocultas: las dos que se tocan y la que da a la mesa."
  turn-order: Cualquiera puede hacer el truco, en cualquier orden.
  throw: Mira una sola cara, la de lo alto de la torre. Anuncia entonces cuánto suman las tres caras ocultas y deja que tu amigo lo compruebe.
  secret: "El secreto: resta de 14 la cara de arriba. Dos caras opuestas siempre suman 7, así que las de arriba y abajo de los dos dados suman 14, y tú ves una de las cuatro."
  end: No hay ganador ni final. ¡Déjalo mientras tu amigo siga intrigado!
  game-over: El truco se puede repetir cuantas veces quieras.
  result: No hace falta anotar ningún resultado.
captions:
  picture: Cada dado de la torre suma 7, y solo se ve la cara más alta.
  example: Con un 4 arriba, las caras ocultas suman 14 − 4, es decir, 10.
words:
  line: la cara de arriba y la respuesta, por ejemplo `4 = 10`
  claimed: la suma de las tres caras ocultas
  seen: cara visible
  hidden: cara oculta
  opposites: Las caras opuestas siempre suman 7
