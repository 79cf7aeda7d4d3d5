title: Damas de esquina
summary: Una carrera pacífica de esquina a esquina, donde los peones rivales sirven de trampolín.
rules:
  squares: Se juega en todas las casillas, claras y oscuras, de un tablero de {columns} por {ranks}. Gíralo para que las blancas tengan delante la esquina a1 y las negras, la opuesta.
  man-step: Un peón va a una casilla vecina en una de cinco direcciones, pero nunca atrás, hacia su esquina. Tres lo acercan a la esquina opuesta y dos van de través.
  jump: Un peón puede saltar sobre un rival vecino, en las mismas cinco direcciones, y caer en la casilla vacía de detrás. Puede encadenar saltos y parar cuando quiera, sin repetir casilla. No se captura nada, y nunca se saltan los peones propios.
notes:
  huffing: null
  free-jumps: Nunca es obligatorio saltar, y una jugada es un paso o saltos, nunca las dos cosas.
captions:
  step: Las cinco direcciones
  jump: Dos saltos; nadie es capturado
