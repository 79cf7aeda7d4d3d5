use: ARCHIVO…
short: Arbitrar partidas anotadas y nombrar la regla que se incumple
long: "Reproduce cada partida de los archivos; - es la entrada estándar. Lee archivos .game, PDN,\ntranscripciones y PGN de Othello, WTHOR, .psq y SGF, y una simple lista de jugadas con --game.\n\nCódigo de salida: 0 si todo es legal, 1 si una partida es ilegal, 2 si falla otra cosa."
examples: "coffret check club.pdn\ncoffret check --json othello.wtb\necho \"32-28 19-23 28x19\" | coffret check - --game draughts-international"
