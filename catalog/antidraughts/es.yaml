title: Antidamas
summary: "Las damas internacionales al revés: regala tus piezas al rival, que no puede rechazarlas."
