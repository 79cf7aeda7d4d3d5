extends: chequer-8
grid: {columns: 10, rows: 10}
