style: track
spiral: {goal: 63}
scenery: [farm, tree, windmill, flower, butterfly, snail, mushroom]
