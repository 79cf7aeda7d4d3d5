title: Molino saltarín
aliases: [Molino con saltos]
summary: Un molino en el que las fichas saltan doblando esquinas, como caballos de ajedrez.
notes:
  middle-ring: >-
    Los saltos siguen las líneas: una ficha del cuadrado intermedio se queda en él, y ninguna otra entra hasta que pueda
    volar.
captions:
  move: Desde a1, un punto hasta d1 y luego dos hasta d3.
