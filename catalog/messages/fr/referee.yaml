unreadable: Ce n'est pas un coup de ce jeu ; un coup s'écrit comme `{example}`.
ambiguous: Les coups joués se lisent de plus de {limit} façons. Écrivez les prises avec toutes leurs cases d'arrivée.
no-pass: On ne peut pas passer ici.
whose-turn: "Tour de jeu : {player}."
no-claim: "Ce jeu n'a pas de score : on n'écrit rien après « = »."
claim: Il fallait {right}, et non {wrong}.
claim-total: "Il fallait {right} : {wrong} est le score de ce seul tour, et c'est le total qu'on écrit."
winners: "{n, plural, =0 {La partie s'est terminée sans vainqueur.} other {Victoire : {winners}.}}"
tally: Le score final est {right}.
stuck: Les règles refusent leur propre coup « {turn} », tiré au hasard au coup {ply} ; la description se contredit.
who: "Tout le monde peut le faire à tout moment : la ligne doit donc commencer par le nom du joueur."
no-board: "Ces règles demandent un plateau : donnez un `layout` au jeu."
players: Ces règles sont faites pour {fixed, select, yes {{min}} other {{min} à {max}}} joueurs.
sides: "Il faut un camp par joueur : indiquez-en {n} sous `sides`."
