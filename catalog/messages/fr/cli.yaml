interrupted: Interrompu.
arguments: "Cette commande s'écrit : {usage}\nPar exemple :\n{examples}"
flag-lang: "la langue : {known}"
flag-games: un `DOSSIER` de jeux à vous
flag-players: le nombre `N` de joueurs
flag-option: une option du jeu, sous la forme `NOM=VALEUR` ; peut se répéter
