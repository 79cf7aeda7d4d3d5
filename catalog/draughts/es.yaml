title: Damas
aliases: [Juego de damas]
summary: "Salta, encadena capturas y corona tus peones: el clásico, en tablero pequeño."
notes:
  huffing: "Si se olvida una captura, se repite la jugada: no se sopla la pieza."
