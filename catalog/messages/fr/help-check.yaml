use: FICHIER…
short: Arbitrer des parties notées, et nommer la règle enfreinte
long: "Rejoue chaque partie des fichiers ; - désigne l'entrée standard. Lit les fichiers .game, le PDN,\nles transcriptions et PGN d'Othello, WTHOR, .psq et SGF, et une simple liste de coups avec --game.\n\nCode de sortie : 0 si tout est correct, 1 si une partie est incorrecte, 2 pour tout autre problème."
examples: "coffret check club.pdn\ncoffret check --json othello.wtb\necho \"32-28 19-23 28x19\" | coffret check - --game draughts-international"
