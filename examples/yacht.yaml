# Yacht, in one file. Try: coffret kit yacht --games examples
chapter: dice
players: {min: 1, max: 6, more: true}
age: 8
minutes: 30
emblem: boat
pieces: {die: die}
needs: [pencil]

rules:
  family: dice
  dice: 5
  rounds: 12
  turn:
    - reroll: 3
    - pick: {from: 1..12, once: true, rule: box}
    - if: choice <= 6
      then: score += choice * count(dice, choice)
    - if: choice == 7 and alike(dice) == 3 and len(unique(dice)) == 2
      then: score += total
    - if: choice == 8 and alike(dice) >= 4
      then: score += 4 * sorted(dice)[3]
    - if: choice == 9 and sorted(dice) == 1..5
      then: score += 30
    - if: choice == 10 and sorted(dice) == 2..6
      then: score += 30
    - if: choice == 11
      then: score += total
    - if: choice == 12 and alike(dice) == 5
      then: score += 50

diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["5+5+2+3+1 (5+5) 5+2+6 (5+5+5+2) 2 @7 = 19", "1+2+3+4+6 (2+3+4+6) 5 @10 = 49"]

extras:
  scores:
    sheet:
      rows:
        - {dice: 1, label: Ones}
        - {dice: 2, label: Twos}
        - {dice: 3, label: Threes}
        - {dice: 4, label: Fours}
        - {dice: 5, label: Fives}
        - {dice: 6, label: Sixes}
        - 7 Full house
        - 8 Four alike
        - 9 Little straight
        - 10 Big straight
        - 11 Choice
        - {picture: boat, label: 12 Yacht}

text:
  en:
    title: Yacht
    summary: Five dice, three throws and twelve boxes to fill.
    rules:
      aim: Fill your twelve boxes with the most points.
      throw: Throw all five dice, then throw again up to twice if you wish.
      box: End your turn by choosing one of your twelve boxes that is still empty, even if it scores 0.
      scoring: >
        Boxes 1 to 6 score the dice that show that number. A full house, three alike and a pair, scores all the dice.
        Four alike score those four. The little straight is 1 to 5 and the big one 2 to 6, each worth 30.
        Choice scores all the dice, and a Yacht, five alike, is worth 50.
    captions:
      example: A full house of fives and twos makes 19, and a big straight adds 30.
    words:
      line: the throws, the dice kept between them in brackets, and the box, such as `1+2+3+4+6 (2+3+4+6) 5 @10`
