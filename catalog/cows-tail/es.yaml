title: La cola de vaca
summary: "¿Quién se columpia en la cola de tu vaca? Tira, cuenta y ¡zas!"
rules:
  aim: "Veintiún pillos se columpian en la cola de tu vaca. ¡Sé el primero en bajarlos a todos!"
  setup: "{prepare} Todos tiran el dado, y empieza quien saque más."
  row: "{partial, select, yes {Tapa tantos pillos como marque el dado, todos de un mismo grupo: si puedes, es obligatorio. Si en ninguno quedan bastantes, pasa el dado.} other {Busca el grupo con ese número de pillos y cuéntalos. ¡Se bajan de un salto! Tápalos con su carta de lazo. ¿Ya no están? Di «¡Muu!» y pasa el dado.}}"
  end: "{partial, select, yes {Gana el primero que tapa sus 21 pillos.} other {Gana el primero que tiene seis lazos en la cola de su vaca.}}"
leads:
  row: "¡Zas!"
variants:
  partial=yes: "Para los mayores, con 21 botones cada uno en vez de cartas. Tapa tantos pillos como marque el dado, en un solo grupo donde queden bastantes. Si no hay, pasa. Gana quien los tape todos."
  partial=no: "Tapa con su carta de lazo todo el grupo que coincide con el dado."
labels:
  partial: "Forma de jugar"
  partial=yes: Elige el grupo
  partial=no: Con lazos
options:
  partial: "Si una tirada baja a su propio grupo, o a otros tantos pillos de cualquiera."
tip: "{partial, select, yes {Termina un grupo de golpe siempre que puedas: para un pillo suelto hace falta un 1.} other {¿Juegas a solas? Cuenta tus tiradas e intenta bajar de 15.}}"
captions:
  card: "{partial, select, yes {Seis grupos, de 1 a 6 pillos.} other {La vaca de la granja y sus seis cartas.}}"
  example: "{partial, select, yes {Un 4 puede tapar cuatro de las seis abejas. Quedan dos.} other {¡Un 3! Saltan los tres cerditos.}}"
  won: "Seis lazos: ¡esta vaca ha ganado!"
  one-by-one: "Un 4 puede tapar cuatro de las seis abejas. Quedan dos."
words:
  bow: "{n, plural, one {# carta de lazo} other {# cartas de lazo}}"
  covers: "21 botones por jugador, o {crayons}"
  prepare: "{partial, select, yes {Cada uno toma una vaca y 21 botones. Aleja los botones de los menores de 3 años: podrían atragantarse.} other {Cada uno elige una vaca y pone boca arriba las seis cartas que llevan su cara al dorso.}}"
  line: el número que sale{partial, select, yes {, y el grupo si es otro; `4 @6` tapa cuatro pillos del grupo de seis} other {}}
  claimed: "el número de pillos que le quedan al jugador"
