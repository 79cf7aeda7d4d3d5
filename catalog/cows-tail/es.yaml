title: La cola de vaca
summary: "Tira el dado y adorna la cola arcoíris de tu vaca."
rules:
  aim: "{partial, select, yes {Sé el primero en tapar todas las margaritas de la cola de tu vaca.} other {Pon un lazo en las seis trenzas de la cola de tu vaca.}}"
  setup: "{prepare} Todos tiran el dado, y empieza quien saque más."
  row: "{partial, select, yes {En una sola trenza que tenga bastantes en blanco, tapa tantas margaritas como marque el dado: si puedes, es obligatorio. Si no, no pasa nada.} other {Busca la que tiene ese número de margaritas y pon el lazo a juego sobre su dado. ¿Ya está? Le toca al siguiente.}}"
  end: "{partial, select, yes {Gana la escarapela el primero que se queda sin margaritas blancas.} other {Gana la escarapela el primero que pone sus seis lazos.}}"
leads:
  row: "La trenza."
variants:
  partial=yes: "Con lápices o pasas, tapa en una sola trenza tantas margaritas como marque el dado. Si puedes, es obligatorio. Gana quien acabe antes."
  partial=no: "Pon un lazo en la trenza que coincide con el dado."
labels:
  partial: "Forma de jugar"
  partial=yes: Flor a flor
  partial=no: Con lazos
options:
  partial: "Si una tirada pone un lazo en su trenza, o tapa margaritas de cualquiera."
tip: "{partial, select, yes {Termina una trenza de golpe siempre que puedas: para una margarita suelta hace falta un 1.} other {Cuenta las margaritas en voz alta, ¡y todos a mugir con cada lazo!}}"
captions:
  card: "Seis trenzas, de 1 a 6 margaritas."
  throw: "¡Un 6! Busca el dado igual."
  example: "{name-1} ha sacado un 4 y un 6. ¡Le faltan cuatro trenzas!"
  won: "{partial, select, yes {¡Todas las margaritas tapadas!} other {¡Un arcoíris de lazos!}}"
words:
  bow: "{n, plural, one {# lazo} other {# lazos}}"
  covers: "pasas o {crayons}"
  prize: "escarapela"
  champion: "¡He ganado!"
  colouring: vacas para colorear
  colour-us: "¡Coloréanos!"
  prepare: "{partial, select, yes {Cada uno toma una vaca, y 21 pasas o un lápiz para sus margaritas. Aleja las pasas de los menores de 3 años: podrían atragantarse.} other {Cada uno toma una vaca y seis lazos de colores, del 1 al 6.}}"
  line: el número que sale{partial, select, yes {, y la trenza si es otra; `4 @6` tapa cuatro margaritas de la trenza de seis} other {}}
  claimed: "el número de margaritas blancas que le quedan al jugador"
