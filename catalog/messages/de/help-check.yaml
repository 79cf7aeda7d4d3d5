use: DATEI…
short: Notierte Partien prüfen und die verletzte Regel nennen
long: "Spielt jede Partie der Dateien nach; - ist die Standardeingabe. Liest .game-Dateien, PDN,\nOthello-Mitschriften und -PGN, WTHOR, .psq und SGF sowie mit --game eine bloße Zugliste.\n\nExit-Status: 0, wenn alles regelgerecht ist, 1 bei einer regelwidrigen Partie, 2 bei jedem anderen Fehler."
examples: "coffret check club.pdn\ncoffret check --json othello.wtb\necho \"32-28 19-23 28x19\" | coffret check - --game draughts-international"
