title: Pachisi de sombreros por equipos
summary: "Dos contra dos: mueve los sombreros de tu compañero, rescátalos y hasta llévalos a cuestas."
notes:
  passenger: Si hay varios sombreros del compañero en la casilla, se lleva el último en llegar.
captions:
  lift: Con un 3, Rojo pone a salvo a Verde.
