use: FILE…
short: Referee written games, and name any rule that is broken
long: "Replays every game of the files; - is standard input. It reads .game files, PDN, Othello\ntranscripts and PGN, WTHOR, .psq and SGF, and a bare list of moves with --game.\n\nExit status: 0 if all games are legal, 1 if one is illegal, 2 if anything else is wrong."
examples: "coffret check club.pdn\ncoffret check --json othello.wtb\necho \"32-28 19-23 28x19\" | coffret check - --game draughts-international"
