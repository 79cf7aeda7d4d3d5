style: track
spiral:
  goal: 63
  # All four lengths of the way have the edge of a square in the middle of the scene, where two sheets meet.
  way: [[1.16, 9.4], [2.8, 9.45], [4.8, 9.38], [7, 9.45], [9.2, 9.38], [11, 9.45], [12.77, 9.42], [13.87, 8.97],
    [14.32, 7.87], [14.32, 6.6], [14.32, 5.2], [14.32, 3.97], [13.94, 3.05], [13.02, 2.67], [11.6, 2.65], [9.4, 2.73],
    [7, 2.65], [5, 2.73], [3.5, 2.65], [1.94, 2.67], [1.36, 2.91], [1.12, 3.49], [1.12, 4.9], [1.12, 5.8], [1.12, 7.13],
    [1.41, 7.84], [2.12, 8.13], [3.8, 8.13], [5.2, 8.07], [7, 8.13], [8.8, 8.13], [10.3, 8.1], [11.86, 8.13], [12.69, 7.79],
    [13.03, 6.96], [13.03, 6], [13.03, 5.29], [12.64, 4.36], [11.71, 3.97], [10.3, 3.99], [9, 4.02], [7, 3.95], [5.3, 4.02],
    [3.83, 3.97], [2.8, 4.39], [2.38, 5.42], [2.7, 6.45], [3.6, 6.82], [4.6, 6.72], [6, 6.05]]
  wide: [{square: 19, width: 1.7}, {square: 31, width: 1.55}, {square: 42, width: 1.9}, {square: 51, width: 1.8}, {square: 58, width: 1.8}]
scenery: [farm, tree, windmill, flower, butterfly, snail, mushroom]
scene:
  theme: garden
  size: [148.4, 108]
  cells: [2.8, 21.5, 142.3, 78.3]
  title: [36, 6.2, 62, 7.6]
  in-rules: true
  # The way is a trail of eggs and neighbours: out of the farmyard, through the wheat, the orchard and the lavender, to the pond.
  stretches:
    - from: 0
      tiles: [egg-on-cobbles]
      ground: ground-of-yard
      scenes: {2: sparrow, 4: pig-standing, 7: sheep-leaping, 10: cow-standing, 11: pony-standing}
    - from: 13
      tiles: [egg-in-wheat]
      ground: ground-of-wheat
      scenes: {15: scarecrow, 17: crow-thieving, 20: haystack, 22: windmill, 24: corn-and-poppies}
    - from: 28
      tiles: [egg-in-orchard]
      ground: ground-of-orchard
      scenes: {33: squirrel-hopping, 34: mushroom, 37: hedgehog-walking, 39: fox-sneaking, 40: rabbit-hopping}
    - {from: 43, tiles: [egg-in-lavender], ground: ground-of-lavender, scenes: {43: butterfly, 47: marigolds, 48: snail, 53: robin}}
    - {from: 55, tiles: [egg-on-lily], ground: ground-of-pond, scenes: {55: pond-dragonfly, 57: turtle-walking, 61: koi}}
  landmarks:
    - picture: goose
      square: "14"
      badge: [3.3, -2.9]
      caption: [3.5, 1.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-marching, at: [-1.7, 0, 7.4], flip: true}]
    - picture: goose
      square: "18"
      in-table: goose-go-on
      badge: [2.6, -3.4]
      caption: [3.5, 1.7]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-in-scarf, at: [-1.7, 0.4, 7], flip: true}]
    - picture: goose
      square: "27"
      badge: [2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-running, at: [-1, -0.9, 7.6], flip: true}]
    - picture: goose
      square: "32"
      badge: [-3.3, -2.8]
      caption: [-3.6, 2.1]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-skating, at: [1.8, 0.2, 7.4]}]
    - picture: goose
      square: "36"
      badge: [-2, -3.3]
      caption: [-0.6, 3.8]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-in-bonnet, at: [1.3, -0.7, 7.2]}]
    - picture: goose
      square: "50"
      badge: [2.5, -2.5]
      caption: [-0.5, 3.6]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-honking, at: [-1.5, -1.2, 6.8], flip: true}]
    - picture: goose
      square: "59"
      badge: [-3.3, -2.8]
      caption: [-2.9, 2.1]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-paddling, at: [1.9, 0.2, 6.6]}]
    - picture: goose-back
      square: "5"
      in-table: goose-go-back
      badge: [2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-running, at: [-1, -0.9, 7.4], flip: true}]
    - picture: goose-back
      square: "9"
      badge: [2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-honking, at: [-1, -0.9, 7.4], flip: true}]
    - picture: goose-back
      square: "23"
      badge: [-2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-marching, at: [1, -0.9, 7.4]}]
    - picture: goose-back
      square: "41"
      badge: [2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-in-scarf, at: [-1, -0.9, 7.4], flip: true}]
    - picture: goose-back
      square: "45"
      badge: [2.2, -1.9]
      caption: [0.6, 3.4]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-running, at: [-2.2, -0.9, 6.2], flip: true}]
    - picture: goose-back
      square: "54"
      badge: [-2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: pink, stroke: none}]
      front: [{use: goose-in-bonnet, at: [1, -0.9, 7.4]}]
    # The traditional game has these.
    - picture: goose
      square: "9"
      badge: [-2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose, at: [1, -0.9, 7.6]}]
    - picture: goose
      square: "45"
      badge: [-2.9, -3]
      caption: [0, 3.8]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-in-scarf, at: [0.6, -0.7, 6.8]}]
    - picture: goose
      square: "54"
      badge: [2.7, -3.3]
      caption: [0, 3.9]
      shapes: [{rect: [-9, -9, 18, 18], fill: blue, stroke: none}]
      front: [{use: goose-marching, at: [-1, -0.9, 7.6], flip: true}]
    # The places.
    - picture: flag
      square: "0"
      badge: [2.6, -3.3]
      caption: [-0.4, 3.7]
      shapes:
        - {rect: [-9, -9, 18, 18], fill: brown-pale, stroke: none}
        - {rect: [-9, -9, 18, 9.6], fill: blue-pale, stroke: none}
        - {path: M-8 -0.8 H0 M-8 0.8 H0, fill: white, thick: 0.5}
        - {rect: [-6.2, -1.6, 0.9, 3.4], round: 0.4, fill: white, repeat: 3, step: [2.6, 0]}
        - {use: farm-hen, at: [-2.6, -3.1, 4.2]}
        - {path: M0.8 -0.4 H2.8 V-1.4 L4.8 0.3 L2.8 2 V1 H0.8 Z, fill: green, solid: true}
    - picture: nest
      square: "63"
      number: [4.4, 8.3]
      front:
        - {star: [4, -0.4, 12.8, 11], points: 20, fill: yellow, fixed: true}
        - {circle: [4, -0.4, 10.2], fill: yellow-pale, stroke: none}
        - {use: goose-at-home, at: [4.4, -1.5, 27.4]}
    - picture: bridge
      square: "6"
      in-table: goose-bridge
      badge: [0, -3.4]
      caption: [0, 0.6]
      back:
        # Webbed footprints take the short cut.
        - {path: M6 9.8 H52 Q60.4 10 60.6 4, fill: light, thick: 4.6}
        - {use: goose-print, at: [21.6, 8.9, 2.7], repeat: 5, step: [7, 0]}
        - {use: goose-print, at: [25.1, 10.7, 2.7], repeat: 4, step: [7, 0]}
      shapes:
        - {rect: [-9, -9, 18, 18], fill: yellow, stroke: none}
      front:
        - {use: goose-bridge-arch, at: [0, 1.4, 23]}
        - {use: goose-running, at: [15.4, 8.6, 8]}
        - {path: M54 9 Q59.4 9.2 59.2 5.8 L57.4 6 L60.2 2.6 L63.2 5.4 L61.4 5.6 Q61.8 11 54 10.6 Z, fill: orange, solid: true}
    - picture: inn
      square: "19"
      in-table: goose-inn
      badge: [-4.9, 2.3]
      caption: [4.6, 2.6]
      shapes: [{rect: [-14, -14, 28, 28], fill: purple, stroke: none}]
      front: [{use: goose-inn, at: [2.8, -13.4, 23]}]
    - picture: well
      square: "31"
      in-table: goose-well
      badge: [0, 0.2]
      caption: [-0.1, 4.4]
      shapes: [{rect: [-14, -14, 28, 28], fill: yellow, stroke: none}]
      front: [{use: goose-well, at: [-0.2, -12.6, 21]}]
    - picture: maze
      square: "42"
      in-table: goose-maze
      badge: [-4.8, 3.3]
      caption: [3, 3.4]
      shapes: [{rect: [-14, -14, 28, 28], fill: orange, stroke: none}]
      front: [{use: goose-maze, at: [0, -9.2, 19.6]}]
    - picture: prison
      square: "51"
      in-table: goose-prison
      badge: [-4.4, -2.4]
      caption: [3.6, -2.4]
      back:
        - {use: gosling, at: [13.6, 20.6, 5], flip: true} # It brings the key.
        - {use: key, at: [10, 20, 3.6], flip: true}
      shapes: [{rect: [-14, -14, 28, 28], fill: purple, stroke: none}]
      front: [{use: goose-prison, at: [0, 10.6, 19]}]
    - picture: prison
      square: "52"
      in-table: goose-prison
      badge: [-4.4, -2.4]
      caption: [3.6, -2.4]
      back:
        - {use: gosling, at: [17.6, 20.6, 5], flip: true} # It brings the key.
        - {use: key, at: [14, 20, 3.6], flip: true}
      shapes: [{rect: [-14, -14, 28, 28], fill: purple, stroke: none}]
      front: [{use: goose-prison, at: [4, 9.4, 17.6]}]
    - picture: skull
      square: "58"
      badge: [-4.7, 4.8]
      caption: [3.4, -5]
      shapes: [{rect: [-14, -14, 28, 28], fill: orange, stroke: none}]
      front: [{use: skull, at: [0, 0.6, 6.8]}]
    - picture: fall
      square: "58"
      in-table: goose-tumbling
      badge: [4.5, -4.8]
      caption: [-5, 5]
      shapes: [{rect: [-14, -14, 28, 28], fill: orange, stroke: none}, {circle: [1.6, 1, 5], fill: yellow-pale, stroke: none}]
      front: [{use: goose-tumbling, at: [1, 0.8, 9]}]
    - picture: question
      badge: [-2.4, -3]
      shapes: [{rect: [-14, -14, 28, 28], fill: yellow, stroke: none}]
      front: [{use: question, at: [0.7, 1.2, 6.4]}]
  back:
    # The sky, the far fields, and the farm that the geese have left.
    - {rect: [-9, -9, 170, 40], fill: blue-pale, stroke: none}
    - {use: sun, at: [114, 5.2, 7.6]}
    - {use: goose-flying, at: [80, 4.6, 6]}
    - {use: goose-flying, at: [87, 3.6, 4.6]}
    - {path: M-9 15 Q14 9 40 14 Q62 17 82 11 Q112 6 160 15 V40 H-9 Z, fill: green}
    - {path: M-9 19 Q30 15 62 17 Q110 12 160 17 V120 H-9 Z, fill: green-pale}
    - {path: M76 23 Q80 14 100 14.4 Q126 13 160 17 V30 H76 Z, fill: yellow}
    - {path: M-9 22 Q10 19 36 20.4 Q60 19.4 80 21.4 Q120 24 160 20 V120 H-9 Z, fill: green}
    - {use: farm, at: [96, 12.6, 17]}
    - {use: haystack, at: [108.4, 17.6, 7]}
    - {use: haystack, at: [115, 18.4, 5.6]}
    - {use: tractor-red, at: [81, 17.2, 9]}
    # The orchard, where a sheep has found a fallen apple.
    - {use: tree, at: [23.6, 15.8, 10.6]}
    - {use: tree, at: [33, 16, 10]}
    - {use: tree, at: [54, 15.8, 10.6]}
    - {use: tree, at: [66, 16, 10]}
    - {path: M21.6 13.4 h.1 M25.2 12.8 h.1 M23.6 15.6 h.1 M31 14.6 h.1 M34.6 13.6 h.1 M52 13.4 h.1 M56 14.6 h.1 M64 14.6 h.1 M67.6 13.6 h.1 M48.2 20.3 h.1, fill: red, thick: 1.2}
    - {use: sheep-grazing, at: [43.6, 18, 7.6]}
    # The pond, where the last goslings swim home, and the water under the bridge.
    - {path: M28.2 55 C28.2 48.4 42 48.6 58 49.2 V57 Q48 57.4 41 60.2 C34 62.6 28.2 61 28.2 55 Z, fill: blue}
    - {use: goose-swimming, at: [33.6, 55.6, 5.6], fill: yellow}
    - {use: goose-swimming, at: [40.6, 54.6, 6.4], fill: yellow}
    - {path: M34.6 51.4 q1 0.8 2 0 q1 0.8 2 0 M45 55.4 q1 0.8 2 0, stroke: white, width: 5, texture: true}
    - {path: M68.4 94 V112, fill: blue, thick: 5.2}
    # Between the maze and the lavender, the hen and two goslings have the run of the yard.
    - {path: M75 54 C75 46 88 47 98 47.4 C112 46 120.4 48 120.4 60 C121 73 116 74.6 104 74.6 C90 75 75 70 75 54 Z, fill: green-pale, stroke: none}
    - {ellipse: [107, 70.6, 10.4, 3], fill: brown-pale, stroke: none}
    - {use: hen-pecking, at: [102, 68.8, 8]}
    - {use: gosling, at: [109.6, 70, 4], flip: true, repeat: 2, step: [4.4, -0.4]}
    - {path: M76.4 54.4 H120 M76.4 56.2 H120, fill: white, thick: 0.5}
    - {rect: [77, 53.2, 0.9, 4.4], round: 0.4, fill: white, repeat: 13, step: [3.5, 0]}
    - {use: sunflower, at: [79.4, 53.6, 7.6], repeat: 2, step: [6.2, 0]}
    - {use: sunflower, at: [114, 53.6, 7.6]}
    - {use: daisies, at: [5.4, 85.6, 4.6]}
    - {use: daisies, at: [17.4, 35.6, 4]}
    - {use: tuft, at: [129, 37.4, 2.6]}
    - {use: daisies, at: [145, 92.4, 3.6]}
    - {use: daisies, at: [17.6, 71.4, 4.4]}
    - {use: tuft, at: [52, 74.4, 2.4], repeat: 2, step: [5, -1]}
    # The farmyard, where each player has a place to wait for the start.
    - {path: M-9 94 H12 V98 H51 Q54 103 51 112 H-9 Z, fill: brown-pale}
    - {star: [5.4, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [5.4, 103.7, 2.6], fill: red-pale, fixed: true}
    - {use: heart, at: [5.4, 103.7, 3], fill: red, fixed: true}
    - {star: [13.7, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [13.7, 103.7, 2.6], fill: blue-pale, fixed: true}
    - {use: circle, at: [13.7, 103.7, 3], fill: blue, fixed: true}
    - {star: [22, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [22, 103.7, 2.6], fill: green-pale, fixed: true}
    - {use: triangle, at: [22, 103.7, 3], fill: green, fixed: true}
    - {star: [30.3, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [30.3, 103.7, 2.6], fill: yellow-pale, fixed: true}
    - {use: star, at: [30.3, 103.7, 3], fill: yellow, fixed: true}
    - {star: [38.6, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [38.6, 103.7, 2.6], fill: purple-pale, fixed: true}
    - {use: moon, at: [38.6, 103.7, 3], fill: purple, fixed: true}
    - {star: [46.9, 103.7, 3.7, 3.1], points: 18, fill: yellow, stroke: brown, fixed: true}
    - {circle: [46.9, 103.7, 2.6], fill: orange-pale, fixed: true}
    - {use: square, at: [46.9, 103.7, 3], fill: orange, fixed: true}
    - {use: rabbit-sitting, at: [137.6, 102.4, 7.6], flip: true}
    - {use: sunflower, at: [144, 99.6, 8]}
