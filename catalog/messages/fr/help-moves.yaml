use: JEU
short: Lister les coups permis dans une position
long: Liste les coups permis, un par ligne, tels qu'on les note. Un jeu de dés demande --throw.
examples: "coffret moves draughts\ncoffret moves draughts-polish --position W:WK46:B15,18,32\ncoffret moves barricade --throw 4"
throw: le `LANCER`, comme 4 ou 3+5
