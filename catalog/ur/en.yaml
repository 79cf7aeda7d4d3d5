title: The royal game of Ur
aliases: [Game of Ur]
summary: "Hunt your rival on a board from ancient Sumer, or run its classic race."
rules:
  aim: "{stacks, select, yes {Take all your opponent's pieces prisoner. In the kit, the race has a sheet of its own.} other {Be the first to bring all your pieces along your route to your temple.}}"
  setup: "Put {pieces, plural, one {one piece} other {# pieces}} on your boat{stacks, select, yes {, dots up{pieces, plural, =7 {} =8 {} =9 {} other {. The rest are for the race}}} other {}}. Follow your arrows: they begin on your own side, and you share the middle row."
  officer: >-
    When a piece reaches its last square, turn it over: it stays in play as an officer. Only officers may also move
    backwards along their route, but never both ways in one move.
leads:
  aim: "{stacks, select, yes {The hunt.} other {}}"
notes:
  rank: "{stacks, select, yes {Officers can be taken prisoner too. Once freed, they are still officers.} other {}}"
variants:
  rosettes=yes: "Land on a rosette, and throw again. Nobody may land on a rival on the middle one."
  seven: "{pieces, plural, =7 {} other {Hunt with all 7 pieces each.}}"
labels:
  rosettes: Rosettes
  rosettes=yes: Lucky rosettes
  rosettes=no: Plain rosettes
  seven: Seven a side
options:
  rosettes: Whether a rosette gives another throw, and the middle one is safe.
  pieces: How many pieces each player has, usually 5 or 7.
tip: A rival can only hit you on the middle row. Wait on your own side until a piece goes by, then chase it.
story: >-
  Leonard Woolley dug up boards like this in the 1920s, in the tombs of Ur, in today's Iraq. No rules were found with
  them: these are a modern proposal by the players of the Maison des Jeux de Grenoble.
captions:
  start: White begins below, Black above, left of the gap. The last square is the rosette (flower) by the flag.
  catch: Black lands on White, and takes it prisoner.
  home: White brings a prisoner to its temple, and turns star up.
  carry: Black moves on with a white prisoner, and frees the black piece beneath.
  officer: With a 2, the white officer goes back to take a prisoner.
words:
  pyramid: "{n, plural, one {# pyramid die} other {# pyramid dice}}"
  race-sheet: the classic race
  race: "Game 1: the classic race"
  race-start: "You need the 4 pyramid dice, and 7 pieces each, piled on your boats. Draw lots for White, who starts."
  race-1: "1. Throw the four pyramids"
  race-1-how: "Throw in turn: each marked tip on top is one step. With coins, count the heads."
  race-stuck: "No marked tip, or no piece can move? Your turn is over. If you can move, you must."
  race-2: "2. Follow your arrows"
  race-2-how: "Move one piece that far, or bring on a new one. Never land on your own."
  race-3: "3. Bump a rival"
  race-3-how: "Land on a rival, and it goes back to its boat."
  race-4: "4. Land on a rosette"
  race-4-how: "Throw again! On the middle rosette, nobody may land on you."
  race-5: "5. Reach your temple"
  race-5-how: "The flag counts as one last step: land on it exactly. First with all 7 home wins."
  hunt-sheet: "the hunt"
  hunt: "Game 2: the hunt"
  hunt-start: "You need the die, and {pieces} pieces each on your boats, dots up. Draw lots for White, who starts."
  hunt-1: "1. Throw the die"
  hunt-1-how: "Move one piece that far along your arrows, or bring on a new one."
  hunt-stuck: "With a 6, you miss your turn. Otherwise, if you can move, you must."
  hunt-2: "2. Take a prisoner"
  hunt-2-how: "Land on top of whatever is there. A rival beneath you is your prisoner."
  hunt-3: "3. March it off"
  hunt-3-how: "The top piece takes along the rivals directly under it, and leaves the rest."
  hunt-4: "4. Become an officer"
  hunt-4-how: "Land exactly on your last rosette: prisoners go to your temple, and you turn star up."
  hunt-5: "5. Hunt both ways"
  hunt-5-how: "Officers may go backwards too. You win when your rival has no free piece left."
