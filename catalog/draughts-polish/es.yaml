title: Damas polacas
summary: Un tablero grande, peones que capturan hacia atrás y damas que vuelan de punta a punta.
notes:
  longest: "{free, select, yes {No hace falta elegir la captura más larga, pero sí terminar la que se empieza.} other {}}"
  passing: "{crowning, select, end {El peón que solo pasa por la última fila durante una captura sigue siendo peón.} other {}}"
