title: El adivino
summary: Adivina la suma de unos dados que nunca has visto.
rules:
  aim: Asombra a un amigo sabiendo el resultado de una suma secreta.
  setup: Dale dos dados a tu amigo y ponte de espaldas.
  turn-order: Cualquiera puede hacer el truco, en cualquier orden.
  throw: "Tu amigo tira una vez los dos dados. Pídele que sume en silencio las dos caras de arriba y luego también las dos de abajo. Concéntrate mucho y anuncia: «¡Catorce!»."
  secret: "El secreto: el 1 está enfrente del 6, el 2 del 5 y el 3 del 4. Así, arriba y abajo suman 7 en cualquier dado, y dos dados suman 14, caigan como caigan."
  end: No hay ganador ni final. Pero la respuesta nunca cambia, ¡así que busca un público nuevo cada vez!
  game-over: El truco se puede repetir cuantas veces quieras.
  result: No hace falta anotar ningún resultado.
captions:
  picture: Salga lo que salga, cada dado suma 7.
  example: "Bajo un 3 y un 5 hay un 4 y un 2: 3 + 5 + 4 + 2 da 14. Como cualquier otra tirada."
words:
  line: las dos caras de arriba y la respuesta, por ejemplo `3+5 = 14`
  claimed: la suma de las dos caras de arriba y las dos de abajo
  top: Arriba
  under: Abajo
  opposites: Las caras opuestas siempre suman 7
