title: The royal game of Ur
aliases: [Game of Ur]
summary: "A hunt on a board from ancient Sumer: pounce on your rivals, and carry them off."
rules:
  aim: "{stacks, select, yes {Hunt down your opponent's pieces, and take them all prisoner.} other {Be the first to bring all your pieces along your route to your temple.}}"
  setup: "Put {pieces, plural, one {one piece} other {# pieces}} on your boat{stacks, select, yes {, dots up{pieces, plural, =7 {} =8 {} =9 {} other {. Set the others aside}}} other {}}. Follow your arrows: they begin on your own side, and you share the middle row."
  officer: >-
    When a piece reaches its last square, turn it over: it stays in play as an officer. Only officers may also move
    backwards along their route, but never both ways in one move.
notes:
  places: "{stacks, select, yes {The prisoners that you bring to your last rosette go on, past the flag, to your temple.} other {}}"
  rank: "{stacks, select, yes {Officers can be taken prisoner too. Once freed, they are still officers.} other {}}"
variants:
  race: "{stacks, select, yes {The well-known game, with 7 pieces each and 4 coins. The kit's bonus sheet has all its rules.} other {}}"
  rosettes=yes: "Land on a rosette, and throw again. Nobody may land on a rival on the middle one."
  seven: "{pieces, plural, =7 {} other {Hunt with all 7 pieces each.}}"
labels:
  race: The classic race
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
  start: "White begins below and Black above. Each route ends on a rosette (flower)."
  catch: Black lands on White, and takes it prisoner.
  home: White brings a prisoner to its temple, and turns star up.
  carry: Black moves on with a white prisoner, and frees the black piece beneath.
  officer: With a 2, the white officer goes back to take a prisoner.
words:
  race-sheet: bonus race
  race: "Bonus game: the classic race"
  race-start: "You need 4 coins, and 7 pieces each, piled on your boats. Draw lots for White, who starts."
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
