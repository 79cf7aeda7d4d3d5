title: The magic tower
summary: See straight through a tower of dice.
rules:
  aim: Amaze a friend by adding up three faces that nobody can see.
  setup: "Look away while your friend stacks two dice. Three faces are now hidden: the two that touch, and the one on the table."
  turn-order: Anyone may perform the trick, in any order.
  throw: Look at just one face, the one on top of the tower. Then announce what the three hidden faces add up to, and let your friend check.
  secret: "The secret: take the top face away from 14. Opposite faces of a die always make 7, so the tops and undersides of both dice make 14, and you can see one of the four."
  end: There is no winner and no end. Stop while your friend is still puzzled!
  game-over: The trick may be repeated as often as you like.
  result: A record of tricks needs no result.
captions:
  picture: Each die of the tower makes 7, and only the very top shows.
  example: With a 4 on top, the hidden faces make 14 − 4, which is 10.
words:
  line: the top face and the answer, such as `4 = 10`
  claimed: the sum of the three hidden faces
  seen: you see this one
  hidden: hidden
  opposites: Opposite faces always make 7
