# Red and cream in a frame of fir green.
extends: classic
pattern: stripes
corner: holly
ornaments: [snowflake, bauble, bell, candy-cane, gift]
scenery: [fir, snowman, reindeer, gift, snowflake, elf]
repaints: {green-pale: white, green: white-deep, yellow: white-deep}
props:
  sunflower: fir-snowy
  wood-fir: fir-snowy
  bush: fir-snowy
  scarecrow: snowman-muffled
  haystack: gift
  daisies: holly
  butterfly: snowflake
  ladybird: robin
  fir-windswept: fir-snowy
  wood-bush: fir-snowy
  wood-moss: wood-drifts
  wood-oak: fir-snowy
  wood-thicket: fir-snowy
  mountain-pine: fir-snowy
  mango-tree: fir-snowy
  cypress: fir-snowy
  palace-palm: fir-snowy
  frog: penguin
  frog-leaping: penguin
  marigolds: holly
  paper-kite: snowflake
  parade-elephant: santa
  parade-peacock: penguin
  parade-camel: elf-standing
  parade-tiger: angel
  barricade-knight-pushing: barricade-santa-pushing
  barricade-archer-hammering: barricade-elf-hammering
  barricade-archer-leaning: barricade-elf-leaning
  barricade-jester-running: barricade-angel-running
  barricade-wizard-striding: barricade-penguin-conjuring
  meadow-fir: fir-snowy
  meadow-blooms: holly
costumes:
  cat: christmas-cat
  boat: christmas-boat
  house: winter-house
  tree: fir
  climber-knight: santa
  climber-archer: elf-standing
  climber-jester: angel
  climber-wizard: penguin
  barricade-emblem: barricade-emblem-christmas
  treasure-chest: gift
  cover-memory: cover-memory-christmas
  cover-snakes: cover-snakes-christmas
  snake-face-cheeky: snake-face-cheeky-muffled
  snake-face-smiling: snake-face-smiling-muffled
  snake-face-winking: snake-face-winking-muffled
pawns: {red: santa, blue: penguin, green: elf-standing, yellow: angel, purple: snowman-muffled, orange: gingerbread}
# A smaller game takes the first ones. The rules speak of the cat and the boat.
pairs: [
  cat, santa, boat, snowman, bell, reindeer, fir, gift, penguin, gingerbread, shooting-star,
  stocking, angel, mitten, wreath, candle, elf, sleigh, bauble, teddy, snowflake, drum,
  candy-cane, robin, house, cracker, holly, skate, cocoa, train, yule-log, snow-globe, moon-night]
colours:
  panel: fcf5e9
  heading: b41f2b
  ground: fcf3df
  light: fff7e4
  dark: cc2f36
  frame: 17573a
  on-frame: fff7e4
  accent: f2bf3f
  red: d92f35
  green: 3a9f55
