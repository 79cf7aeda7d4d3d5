title: La cola de vaca
summary: "Tira el dado y adorna la cola arcoíris de tu vaca."
rules:
  aim: "Sé el primero en tapar todas las bolitas de la cola de tu vaca."
  row: "{partial, select, yes {En un solo mechón que tenga bastantes en blanco, tapa tantas bolitas como marque el dado: si puedes, es obligatorio. Si no, no pasa nada.} other {Busca el mechón que lleva ese dado y tapa todas sus bolitas. Si ya están tapadas, no pasa nada.}}"
  end: "Gana el primero que se queda sin bolitas blancas."
leads:
  row: "El mechón."
variants:
  partial=yes: "Vale cualquier mechón con bastantes bolitas blancas: con un 2, tapa dos del mechón de 5. Si puedes, es obligatorio."
  partial=no: "Tapa solo el mechón entero que coincide con el dado."
labels:
  partial: "Tapar"
  partial=yes: Poco a poco
  partial=no: Mechones enteros
options:
  partial: "Si una tirada tapa solo su mechón, o puede tapar parte de otro más largo."
tip: "{partial, select, yes {Termina un mechón de golpe siempre que puedas: para una bolita suelta hace falta un 1.} other {¡Todos mugen con cada mechón terminado! Quien gana puede comerse las pasas. ¿No hay? Colorea las bolitas.}}"
captions:
  card: "Seis mechones, de 1 a 6 bolitas."
  throw: "¡Un 6! Busca el dado igual."
  example: "{name-1} ha sacado un 4 y un 6. ¡Le faltan cuatro mechones!"
  won: "La cola completa se lleva la escarapela."
words:
  covers: pasas o aros de cereales
  prize: "escarapela"
  champion: "¡He ganado!"
  colouring: vacas para colorear
  colour-us: "¡Coloréanos!"
  prepare: "Cada uno toma una vaca y 21 pasas o aros de cereales para sus bolitas.{partial, select, yes {} other { O solo 6 botones grandes o monedas: uno sobre su dado tapa todo el mechón.}} Aléjalos de los menores de 3 años: podrían atragantarse."
  line: el número que sale{partial, select, yes {, y el mechón si es otro; `4 @6` tapa cuatro bolitas del mechón de seis} other {}}
  claimed: "el número de bolitas blancas que le quedan al jugador"
