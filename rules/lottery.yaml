family: dice
dice: 4
values:
  numbers: [12, 23, 34, 45, 56]
each: {red: numbers, black: numbers}
score: 2 * len(numbers) - len(red) - len(black)
turn:
  - throw
  - red = without(red, digits(sorted(dice[1], dice[2])))
  - black = without(black, digits(sorted(dice[3], dice[4])))
end: len(red) + len(black) == 0
stock: {red-die: 2, black-die: 2}
