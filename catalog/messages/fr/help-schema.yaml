use: "[-o FICHIER]"
short: Écrire le schéma JSON des descriptions, pour les éditeurs
long: Il permet à un éditeur de compléter et d'expliquer les clés du YAML d'un jeu. La commande new le place à côté du jeu.
examples: coffret schema -o jeux/coffret.schema.json
output: le `FICHIER` à écrire, au lieu de la sortie standard
