style: track
spiral: {goal: 63}
