title: Wolf and sheep
aliases: [The wolf and the sheep, Fox and hounds]
summary: Four sheep stick together to corner one crafty wolf, who needs only a single gap.
rules:
  setup: "{has-names, select, yes {} other {Choose your sides. }}Put {the-flock} on {flock-on-row, select, yes {the beds of straw, at the gates of the pen} other {{flock-cells}}}. Everyone moves along the paths, from space to space."
  placing: "{lair, select, one {{^the-lone} starts on {lair-cells}.} any {Before anyone moves, {the-lone} picks any free space to start on.} other {Before anyone moves, {the-lone} picks a space to start on: {lair-cells}.}}"
  end: "{^the-flock} win when {the-lone} cannot move. {^the-lone} wins by reaching {goal-is-row, select, yes {a bed of straw} other {{goal-cells}}}, or when {the-flock} cannot move."
variants:
  from-the-wood: "{lair, select, any {The wolf must start on a stump of the far row, which gives the sheep time to line up.} other {}}"
  match: "{has-names, select, yes {} other {Play twice, changing sides. If the sheep win both games, the wolf who lasted more moves is champion.}}"
labels:
  from-the-wood: From the wood
  match: A match
tip: As the sheep, move up side by side, like a fence with no hole. As the wolf, start far from their row to give a beginner a chance, then prowl close and wait for a gap.
captions:
  setup: "Ready to play: this wolf starts far away."
  flock: A sheep has two ways to go.
  lone: The wolf has four ways to go.
  caught: "This step traps the wolf: the sheep win."
