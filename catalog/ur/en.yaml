title: The royal game of Ur
aliases: [Game of Ur]
summary: "Two games on a board from ancient Sumer: a hunt for prisoners, and the classic race."
rules:
  aim: "{stacks, select, yes {In the hunt, take all your opponent's pieces prisoner. The race has a sheet of its own.} other {Be the first to bring all your pieces along your route to your temple.}}"
  setup: "Put {pieces, plural, one {one piece} other {# pieces}} on your boat{stacks, select, yes {, dots up{pieces, plural, =7 {} =8 {} =9 {} other {. The rest are for the race}}} other {}}. Follow your arrows: they begin on your own side, and you share the middle row."
  officer: >-
    When a piece reaches its last square, turn it over: it stays in play as an officer. Only officers may also move
    backwards along their route, but never both ways in one move.
notes:
  lessons: "{stacks, select, yes {The kit's sheet “The hunt, in pictures” shows each step.} other {}}"
  rosettes: "{stacks, select, yes {{has-bonus, select, yes {} other {{safe, select, d2 {} other {Your last rosette makes officers. For the others, see “Lucky rosettes” and the race.}}}}} other {}}"
  places: "{stacks, select, yes {The prisoners that you bring home follow the last arrow, past the flag, to your temple. Their captor stays on the board.} other {}}"
  rank: "{stacks, select, yes {Officers can be taken prisoner too. Once freed, they are still officers.} other {}}"
variants:
  race: "{stacks, select, yes {The easier of the two, and a good one to begin with. Its own sheet has all the rules.} other {}}"
  rosettes=yes: "Land on a rosette, and throw again. Nobody may land on a rival on the middle one."
  seven: "{pieces, plural, =7 {} other {Hunt with all 7 pieces each.}}"
labels:
  rosettes: Rosettes
  rosettes=yes: Lucky rosettes
  rosettes=no: Plain rosettes
  seven: Seven a side
  race: The classic race
options:
  rosettes: Whether a rosette gives another throw, and the middle one is safe.
  pieces: How many pieces each player has, usually 5 or 7.
tip: A rival can only hit you on the middle row. Wait on your own side until a piece goes by, then chase it.
story: >-
  Leonard Woolley dug up boards like this in the 1920s, in the tombs of Ur, in today's Iraq. No rules were found with
  them: these are a modern proposal by the players of the Maison des Jeux de Grenoble.
captions:
  start: White begins below, Black above, left of the gap. The last square is the rosette (flower) by the flag.
  carry: Black moves on with a white prisoner, and frees the black piece beneath.
  officer: With a 2, the white officer goes back to take a prisoner.
words:
  coins: 4 coins (race only)
  race-sheet: the classic race
  lessons-sheet: the hunt in pictures
  race: "The classic race, in pictures"
  race-start: "You need 4 coins, and 7 pieces each on your boats. Draw lots for White, who starts."
  race-1: "1. Toss four coins"
  race-1-how: "Toss in turn: each head is one step."
  race-stuck: "No heads, or no piece can move? Your turn is over. If you can move, you must."
  race-2: "2. Follow your arrows"
  race-2-how: "Move one piece that far, or bring on a new one. Never land on your own."
  race-3: "3. Bump a rival"
  race-3-how: "Land on a rival, and it goes back to its boat."
  race-4: "4. Land on a rosette"
  race-4-how: "Toss again! On the middle rosette, nobody may land on you."
  race-5: "5. Reach your temple"
  race-5-how: "The flag counts as one last step: land on it exactly. First with all 7 home wins."
  lessons: "The hunt, in pictures"
  lesson-1: "1. Take a prisoner"
  lesson-1-how: "Black lands on White. Only the top piece of a stack may move."
  lesson-2: "2. March it off"
  lesson-2-how: "Black moves on, and takes its prisoner along."
  lesson-3: "3. Rescue a friend"
  lesson-3-how: "White has landed on the stack. It leaves with Black, and its friend is free."
  lesson-4: "4. Become an officer"
  lesson-4-how: "On its last square, White turns star up. Its prisoner goes to the temple for good."
  lesson-5: "5. Hunt backwards"
  lesson-5-how: "Only an officer may go back along its route."
