use: JEU
short: Imprimer seulement les pièces d'un jeu
long: "Écrit les pièces, les dés et les jetons, avec des pièces de rechange. Avec le même --size ou --cell que le plateau, elles sont à sa taille.\nEn SVG, les feuilles sont l'une sous l'autre, avec un calque pour la découpe, un pour le pliage et un pour l'impression."
examples: "coffret pieces hats --players 2\ncoffret pieces reversi --duplex --drift 1.5x-2\ncoffret pieces draughts --cell 30mm --format svg"
