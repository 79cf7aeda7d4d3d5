zigzag: {goal: 131, columns: 11}
