title: Camino cortado
aliases: [Barricada]
summary: Basta con subir una sola ficha, pero todos te van llenando el camino de barricadas.
notes:
  six: "{has-again, select, no {Un 6 no da otra tirada.} other {}}"
  house: Una ficha nunca vuelve a casa por su propio pie, y en las casas no se ponen barricadas.
options:
  seats: El color de cada jugador, por orden de juego, por ejemplo «verde amarillo azul rojo».
tip: >-
  Planta la barricada justo delante de quien va ganando, o detrás de tu ficha como escudo. Saca varias fichas: así
  aprovecharás más tiradas.
story: "Es un clásico joven: se publicó por primera vez en 1960."
captions:
  start: La salida para cuatro. La corona es la meta.
  blocked: Con un 3, la ficha roja no puede saltar la barricada.
  take: Con un 2, cae encima y la cambia de sitio.
