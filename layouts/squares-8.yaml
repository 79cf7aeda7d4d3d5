grid: {columns: 8, rows: 8, origin: top}
