title: Damas turcas
summary: "Aquí no hay diagonales: los peones marchan de frente o de lado, y las damas barren filas enteras."
notes:
  far-row: El peón que salta a la última fila sigue capturando de lado como peón, y se corona al detenerse.
