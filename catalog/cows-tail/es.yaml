title: La cola de vaca
summary: "Tira el dado y adorna la cola arcoíris de tu vaca."
rules:
  aim: "{partial, select, yes {Sé el primero en tapar todas las bolitas de la cola de tu vaca.} other {Pon un lazo en los seis mechones de la cola de tu vaca.}}"
  setup: "{prepare} Todos tiran el dado, y empieza quien saque más."
  row: "{partial, select, yes {En un solo mechón que tenga bastantes en blanco, tapa tantas bolitas como marque el dado: si puedes, es obligatorio. Si no, no pasa nada.} other {Busca el que tiene ese número de bolitas y pon el lazo a juego sobre su dado. ¿Ya está? Le toca al siguiente.}}"
  end: "{partial, select, yes {Gana la escarapela el primero que se queda sin bolitas blancas.} other {Gana la escarapela el primero que pone sus seis lazos.}}"
leads:
  row: "El mechón."
variants:
  partial=yes: "Colorea tantas bolitas como marque el dado, en un mechón con bastantes en blanco. Si puedes, es obligatorio. Gana quien acabe antes."
  partial=no: "Pon un lazo en el mechón que coincide con el dado."
labels:
  partial: "Forma de jugar"
  partial=yes: Bolita a bolita
  partial=no: Con lazos
options:
  partial: "Si una tirada pone un lazo en su mechón, o tapa bolitas de cualquiera."
tip: "{partial, select, yes {Termina un mechón de golpe siempre que puedas: para una bolita suelta hace falta un 1.} other {Cuenta las bolitas en voz alta, ¡y todos a mugir con cada lazo!}}"
captions:
  card: "Seis mechones, de 1 a 6 bolitas."
  throw: "¡Un 6! Busca el dado igual."
  example: "{name-1} ha sacado un 4 y un 6. ¡Le faltan cuatro mechones!"
  won: "{partial, select, yes {¡Todas las bolitas tapadas!} other {¡Un arcoíris de lazos!}}"
words:
  bow: "{n, plural, one {# lazo} other {# lazos}}"
  covers: "pasas o {crayons}"
  prize: "escarapela"
  champion: "¡He ganado!"
  colouring: vacas para colorear
  colour-us: "¡Coloréanos!"
  prepare: "{partial, select, yes {Cada uno toma una vaca, y 21 pasas o un lápiz para sus bolitas. Aleja las pasas de los menores de 3 años: podrían atragantarse.} other {Cada uno toma una vaca y seis lazos de colores, del 1 al 6.}}"
  line: el número que sale{partial, select, yes {, y el mechón si es otro; `4 @6` tapa cuatro bolitas del mechón de seis} other {}}
  claimed: "el número de bolitas blancas que le quedan al jugador"
