name-blocked: Joueur bloqué
name-camps: Camps
name-colours: Couleurs par joueur
name-ending: Fin de partie
name-entry: Case d'entrée
name-filled: Camp d'arrivée
name-king: Dame
name-overshoot: Trop de points
name-pairs: Paires
name-partial: Rangée entamée
name-pieces: Pions
name-puzzle: Énigme
name-rounds: Manches
name-scoring: Décompte
name-seats: Places
name-seven: Mise sur le 7
name-size: Cases de côté
name-tokens: Jetons
name-win: Victoire
value-apart: écartés
value-bounce: on recule
value-defensive: défensive
value-flying: volante
value-full: plein
value-gold: chapeau doré
value-loses: perd
value-lost: perdue
value-no: non
value-offensive: offensive
value-opposite: face à face
value-own: ses pions
value-points: points
value-prisoners: prisonniers
value-short: courte
value-stay: on reste
value-stays: reste
value-tokens: jetons
value-wins: gagne
value-yes: oui
