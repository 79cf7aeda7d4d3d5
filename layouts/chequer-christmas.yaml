# Christmas Eve: the reindeer's stable at their end and the elves' workshop at theirs, each upright for its player.
extends: chequer-10
scene:
  theme: christmas
  stretch: true
  facing: true
  size: [105, 143]
  cells: [2.5, 21.5, 100, 100]
  title: [52.5, 125.7, 54, 5.6]
  # The pictures of an Advent calendar. On both sizes of board, those with no up or down fall between those that face each player.
  light: [
    advent-fir, advent-cocoa, advent-stocking, advent-gingerbread, advent-bell, advent-bauble, advent-angel,
    advent-teddy, advent-gift, advent-robin, advent-candle, advent-snowman,
    advent-snowflake, advent-holly, advent-star, advent-sweet, advent-biscuit,
    advent-robin-turned, advent-bell-turned, advent-gift-turned, advent-snowman-turned, advent-candle-turned,
    advent-stocking-turned, advent-fir-turned, advent-teddy-turned, advent-bauble-turned, advent-angel-turned,
    advent-cocoa-turned, advent-gingerbread-turned, advent-stocking-turned, advent-bell-turned, advent-snowman-turned,
  ]
  dark: [square-wrapped]
  back:
    - {use: reindeer-stable, at: [52.5, 174, 105]}
    - {use: elves-workshop, at: [52.5, -31, 105], rotate: 180}
    - {rect: [0, 21.5, 105, 100], fill: white}
    - {polygon: [0, 23, 2.5, 21, 2.5, 23, 0, 25], fill: green, stroke: none, repeat: 26, step: [0, 4], inside: true}
    - {polygon: [105, 23, 102.5, 21, 102.5, 23, 105, 25], fill: green, stroke: none, repeat: 26, step: [0, 4], inside: true}
    - {rect: [2.5, 21.5, 100, 100], fill: light}
