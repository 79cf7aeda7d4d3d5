family: dice
dice: 3
each: {parents: 0, children: 0}
score: children
turn:
  - may-say: {word: pass, if: children > 0, rule: children}
  - throw: 3 - parents
  - if: parents == 0 and 1 in dice
    then: [parents = 1, "dice = without(dice, 1)"]
  - if: parents == 1 and 2 in dice
    then: [parents = 2, "dice = without(dice, 2)"]
  - if: parents == 2
    then: children = die
end: min(all.children) > 0
tie-break: true
explain: [scoring, children]
