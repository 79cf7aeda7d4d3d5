use: JEU
short: Imprimer seulement le plateau d'un jeu
long: "Écrit le plateau en PDF, en parties à coller s'il est plus grand que le papier.\nEn SVG, c'est un seul dessin en taille réelle, avec un calque pour machine de découpe."
examples: "coffret board goose --size 60cm\ncoffret board draughts --cell 30mm --format svg"
