title: La torre de sombreros
summary: "Nadie vuelve a casa: las pilas crecen hasta que un solo sombrero las corona."
