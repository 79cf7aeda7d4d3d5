title: El sombrero dorado
summary: Hazte con el sombrero dorado del centro y ninguna casilla estará a salvo de ti.
options:
  win: Con `gold` gana quien acaba con el sombrero dorado; con `prisoners`, quien tiene más prisioneros.
captions:
  raid: "Un 5: el dorado da dos pasos, atrapa y vuelve tres para atrapar de nuevo."
