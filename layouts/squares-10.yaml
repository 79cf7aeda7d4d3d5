grid: {columns: 10, rows: 10}
tint: blue
