title: Gobang
summary: "Cinco en raya con picardía: dos fichas juntas pueden acabar capturadas."
captions:
  capture: Una ficha roja en d2 captura b2 y c2.
  bracket: Amarillo juega c2 y no pierde nada.
