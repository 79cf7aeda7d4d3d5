title: Copycat
unlisted: [The good fellow]
summary: "Copy the leader's throw: too little costs you, and too much costs double."
rules:
  aim: "Match the leader's throw as closely as you can: whoever gets the most penalty points loses."
  turn-order: Play goes clockwise from the leader, and the player on the leader's left leads the next round. In a round, everyone throws once.
  scoring: "Everyone else finds their own total on the piano, and counts the steps to the fellow. Each step costs one penalty point if you threw too little, or two if you threw too much. Hit the target, and it costs nothing! Write down your points."
  end: "After the last round, add up the penalty points. Whoever has the most loses, and everyone else wins. Players who tie for the most all lose, but if everyone ties, you all win."
  setup: "{prepare} Throw a die each: the highest is the first leader, who throws first."
tells:
  target: "Add up your dice. If you are the leader, your total is the target for this round: stand the fellow on that number, and write it in the Target column. You get no penalty."
leads:
  target: The target.
  scoring: The bill.
notes:
  totals: "Only the total counts, not what each die shows."
options:
  rounds: How many rounds are played; one per player unless you say otherwise.
tip: "Let children walk a finger along the keys to the fellow, counting aloud: 1, 2, 3 from below, or 2, 4, 6 from above."
story: "With three dice, 10 comes up a little more often than 9. Some 400 years ago, Galileo explained why: there are 27 ways to throw a 10, and only 25 to throw a 9."
captions:
  example: "{name-1} leads, and sets a target of 10. {name-2}'s 7 is three too few: 3 penalty points. {name-3}'s 12 is two too many: 4 points."
words:
  prepare: "Put the mat in the middle, with the fellow beside its piano keys. Write everyone's name on the score sheet."
  claimed: "all the player's penalty points so far"
  below: "per step too low"
  above: "per step too high"
  target: Target
  fellow: "{n, plural, one {# fellow} other {# fellows}}"
