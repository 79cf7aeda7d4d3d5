title: Sombreros compartidos
summary: Dos contra dos, y cada tirada sirve para cualquier sombrero de tu equipo.
differs:
  - Se juega como a Sombreros por equipos, pero los sombreros son de los dos.
  - En tu turno, mueve un sombrero tuyo o de tu compañero. Sigues jugando mientras tu equipo tenga un sombrero libre.
  - Cada sombrero solo puede volver a la casa de su color, y de esa misma sale otro con los puntos que sobren.
tip: >-
  Si un sombrero del equipo lleva una buena pila, muévelo tú y que lo mueva tu compañero: llegará el doble de rápido.
