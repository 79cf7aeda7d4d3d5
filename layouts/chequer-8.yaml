grid: {columns: 8, rows: 8, chequer: dark, play: alternate}
