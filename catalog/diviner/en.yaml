title: The diviner
summary: Tell the total of dice that you have never seen.
rules:
  aim: Amaze a friend by knowing the answer to a secret sum.
  setup: Hand your friend two dice, and turn your back.
  turn-order: Anyone may perform the trick, in any order.
  throw: "Your friend throws both dice once. Ask for the two tops to be added in silence, then the two undersides as well. Think very hard, and announce: “Fourteen!”"
  secret: "The secret: a 1 lies opposite a 6, a 2 opposite a 5, and a 3 opposite a 4. So the top and underside of any die make 7, and two dice make 14, however they fall."
  end: There is no winner and no end. But the answer never changes, so find a new audience each time!
  game-over: The trick may be repeated as often as you like.
  result: A record of tricks needs no result.
captions:
  picture: Whatever is on top, each die adds up to 7.
  example: "Under a 3 and a 5 lie a 4 and a 2: 3 + 5 + 4 + 2 makes 14. So does every other throw."
words:
  line: the two top faces and the answer, such as `3+5 = 14`
  claimed: the sum of both tops and both undersides
  top: On top
  under: Underneath
  opposites: Opposite faces always make 7
