use: "[DOSSIER]"
short: Trouver les erreurs dans vos propres jeux
long: "Signale chaque erreur d'un dossier de descriptions, ou d'un fichier, avec sa ligne et sa colonne. À défaut,\nvérifie le dossier de --games, ou sinon les jeux fournis.\nLe code de sortie est 0 sans erreur (avertissements à part), 1 s'il y en a, et 2 si aucun jeu n'a pu être vérifié."
examples: "coffret lint jeux\ncoffret lint jeux/sortie.yaml"
json: une ligne de JSON par remarque
