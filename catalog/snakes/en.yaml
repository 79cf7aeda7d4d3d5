title: Snakes and ladders
aliases: [Ladders]
summary: "Race to the top: every ladder is a short cut, and every snake a long way down."
variants:
  overshoot=stay: If you throw too much to reach {goal}, stay where you are.
  overshoot=bounce: If you throw too much, go to {goal} and count the rest backwards.
labels:
  overshoot: Throwing past the goal
  overshoot=stay: Stay put
  overshoot=bounce: Bounce back
options:
  overshoot: What happens when a throw is too high to land on the goal.
tip: The track turns at the end of every row. Before a small child moves, find the next number together.
story: The game comes from India, where the ladders stood for good deeds and the snakes for bad ones.
captions:
  start: Waiting beside square 0 counts as being on it.
  first: "A first throw of 5 reaches a ladder: up you go!"
words:
  sign-goal: Finish
