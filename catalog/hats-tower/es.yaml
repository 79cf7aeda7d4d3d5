title: La torre de sombreros
summary: "Nadie vuelve a casa: las pilas crecen hasta que un solo sombrero las corona."
differs:
  - Se juega como al Juego de los sombreros, pero nadie vuelve a casa.
  - El sombrero que sale ya no regresa, así que las pilas no paran de crecer.
  - Los prisioneros no cuentan. Gana el último jugador con un sombrero libre.
tip: Guarda un sombrero en casa todo lo que puedas. Allí está a salvo, y al final puede llevarse la torre entera.
