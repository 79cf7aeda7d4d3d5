title: Dames thaïlandaises
summary: Une partie rapide avec peu de pions, où la dame vole mais s'arrête juste derrière sa proie.
differs:
  - Jouez comme aux dames sur petit damier, mais avec {men} pions chacun, sur deux rangées. Les Noirs commencent.
  - La dame vole le long des diagonales libres et prend de loin, mais elle se pose juste derrière le pion sauté.
  - Retirez chaque pion dès qu'il est sauté. La dame peut même faire demi-tour pour en prendre un autre.
rules:
  king-capture: "{range, select, flying {La dame prend de loin, {king-jumps} : elle saute un seul pion adverse à la fois{landing, select, next {} any { et se pose derrière lui, sur n'importe quelle case vide de la ligne} other { et se pose derrière lui, sur une case vide de la ligne}}.} other {La dame prend en sautant un pion adverse voisin, {king-jumps}.}}"
tip: Vous savez toujours où se posera la dame adverse. Offrez-lui un pion, et guettez cette case avec un autre.
