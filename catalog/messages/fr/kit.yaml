cover: couverture
spare-card: "À vous de dessiner !"
gift-for: Pour
gift-from: De
rules: règles
pieces: pièces
cards: cartes
dice: "{n, plural, one {dé} other {dés}}"
bands: bagues
moves: feuille de partie
moves-check: "Recopiez cette feuille dans un fichier texte : `coffret check FICHIER` vous dira si tous les coups étaient permis."
caption: "{sided, select, yes {{side} : } other {}}{copies, plural, =1 {} other {# × }}{pieces}{spares, plural, =0 {} other { + # de rechange}}"
print: Imprimez {n, plural, one {# feuille} other {# feuilles}} {paper} à 100 %
print-how: "(taille réelle), {all, select, yes {en recto verso, bord long} other {en recto seul{duplex, select, yes { sauf les pages {pages} (recto verso, bord long)} other {}}}}{thick, select, yes {, si possible sur papier épais} other {}} : {parts}.{copies, plural, =1 {} other { Cela fait # exemplaires.}}"
part-pages: "{part} p.\u00a0{pages}"
needs: Il vous faut aussi
time: "Environ {n} minutes de bricolage{each, select, yes { par jeu} other {}}."
bottle-tops: "{n, plural, one {# capsule} other {# capsules}} de {mm} mm"
own-pieces: "vos propres pièces{stack, select, yes { à empiler} other {}}{backs, select, yes { (marquez une face de chacune)} other {}}"
scissors: des ciseaux
glue: de la colle
toothpick: un cure-dent
step: "{steps, plural, =1 {Montage :} other {{n}.}}"
step-aid: "Découpez la feuille « {name} »."
step-board: "Découpez le {mat, select, yes {tapis} other {plateau}}. Collé sur du carton, il durera plus longtemps."
step-tiles: Découpez les {n} parties du plateau avec leurs languettes. {n, plural, =2 {Collez l'une sur la languette de l'autre} other {Collez chacune sur la languette qui porte son numéro}}, en alignant les repères ronds.
step-cut: Séparez les pièces plates le long des traits pleins. Laissez-les carrées, ou arrondissez-les.
step-fold-over: Découpez chaque double rangée, pliez-la sur les pointillés et collez-la dos à dos. Séparez ensuite les pièces.
step-thick: "Découpez {strips, plural, one {la bande} other {les # bandes}}. Pliez-{strips, plural, one {la} other {les}} sur le bord d'un carton, collez les deux faces, puis débitez en pièces."
step-caps: "Découpez les ronds et collez chacun sur une capsule."
step-caps-both: "Découpez les ronds. Pour chaque paire, collez-en un sur une capsule et l'autre dedans."
step-stand: "Découpez et pliez {strips, plural, one {la bande} other {les # bandes}} en deux. Collez {figures, plural, one {chaque figure dos à dos, puis écartez son socle} other {les figures dos à dos, sans les socles. Séparez-les, puis écartez les socles}}."
step-cone: "Coupez chaque roue en quatre, et ôtez les pointes. Pliez chaque chapeau à plat, collez sa languette dedans, puis ouvrez-le."
step-leaf: "{others, select, yes {Détachez d'abord les autres éléments. } other {}}Pliez chaque feuille de cartes sur les pointillés et collez-la dos à dos. Découpez ensuite les cartes en suivant les traits."
step-casket: "Découpez et pliez la boîte, images dehors, et collez les languettes dedans."
step-tray: "Pliez et collez la boîte."
step-envelope: "Pliez et collez la pochette."
step-sleeve: "Roulez et collez l'étui."
step-cube: "Découpez {cubes, plural, one {le} other {chaque}} dé, pliez-le, collez les languettes dedans. {plain, select, yes {De vrais dés conviennent aussi} other {Ou prenez-en de vrais : {dice}}}."
step-pyramid: Découpez chaque dé pyramidal, pliez-le, collez les languettes dedans. Une pointe marquée en haut vaut 1. Des pièces conviennent aussi.
step-spinner: Découpez la toupie et plantez un cure-dent en son centre. Le côté sur lequel elle s'arrête compte.
step-band: "Coloriez au feutre le milieu de chaque pique, comme sa bague. Ou collez-y les bagues, le bord à pois d'abord."
warning: Attention.
warning-small: "Petites pièces : pas avant 3 ans."
warning-skewers: "{skewers, select, yes {Les piques sont pointues} other {Les cure-dents sont pointus}} : un adulte les émousse et reste à côté."
warning-matches: N'utilisez que des allumettes déjà brûlées ou sans tête.
too-small: "Pour {game}, les cases seraient trop petites pour jouer. Le minimum est --cell {cell}mm{size, plural, =0 {} other {, ou --size #cm}}."
too-large: "{game} prendrait plus de {max} feuilles. --cell {cell}mm{size, plural, =0 {} other { ou --size #cm}} conviendrait."
too-many: "{game} prendrait plus de {max} feuilles. Demandez moins d'exemplaires, ou un papier plus grand."
copies: Le nombre d'exemplaires doit être compris entre 1 et {max}.
size: "« {text} » n'est pas une taille. Indiquez large, compact, ou une longueur comme 40cm."
other-size: "Existe aussi en {size, select, large {grand format} other {format compact}}, sur {n, plural, one {# feuille} other {# feuilles}}, avec des {cards, select, yes {cartes} other {cases}} de {mm} mm : choisissez « {size, select, large {Grand} other {Compact}} » en créant le PDF."
more-players: "Ce matériel suffit pour {n, plural, one {# joueur} other {# joueurs}}. Au-delà, choisissez le nombre de joueurs en créant le PDF."
size-or-cell: Indiquez --size ou --cell, pas les deux.
no-board: "{game} n'a pas de plateau. « coffret kit {id} » imprime tout ce qu'il faut."
finish: "Il n'y a pas de pièces « {text} ». Indiquez flat, thick, caps ou none."
own-only: "Avec --pieces none, il ne reste aucune pièce à imprimer pour {game}."
no-pieces: "{game} n'a pas de pièces. « coffret kit {id} » imprime tout ce qu'il faut."
title: "{game} : {part}"
calibration: Mesurez votre imprimante
calibration-print: Imprimez cette feuille à 100 % (taille réelle), en recto verso, bord long.
calibration-scale: "Mesurez les échelles A et B avec une règle : chacune doit faire {n} mm. Si A fait 97 et B 98,5, ajoutez `--measured 97x98.5` pour imprimer un jeu."
calibration-drift: Tenez la feuille devant la lumière, ce côté vers vous. En C et en D, cherchez le trait qui recouvre la ligne du verso. Si vous lisez 1.5 et -2, ajoutez `--drift 1.5x-2` quand vous imprimez avec `--duplex`.
set: Jeu {n}
sets: "{sets} jeux numérotés."
sets-where: "Le jeu 1 est p.\u00a0{first}. {sets, plural, =2 {Le jeu 2, identique, est} other {Les autres suivent dans le même ordre, jusqu'au jeu #,}} p.\u00a0{last}."
too-many-sets: "{game} : {sets} jeux prendraient {n} feuilles, et un fichier en contient {max} au plus. Imprimez-les par --copies {most}, ou prenez un papier plus grand."
rule-card: aide de jeu
answers: solutions
envelope-name: pochette
tray-name: boîte
sleeve-name: étui
sleeve: "Un étui pour les baguettes : enroulez-le sans serrer, puis collez le bout sur les points."
envelope: "Une pochette pour les pièces : repliez les languettes, puis collez le grand rabat dessus."
step-duplex: Imprimez les pièces à deux faces en recto verso, bord long. Séparez-les le long des traits du recto.
tray: "Une boîte pour les pièces : relevez les côtés et collez les languettes dehors."
step-matches: Séparez les allumettes en papier, sauf si vous jouez avec de vraies.
too-wide: "Pour {game}, les cases seraient trop grandes. Le maximum est --cell {cell}mm{size, plural, =0 {} other {, ou --size #cm}}."
mat-size: Pour {game}, le plateau ne peut pas avoir cette taille. Choisissez entre --size {min}cm et --size {max}cm.
step-cards: Séparez les cartes des joueurs, et donnez-en une à chacun.
step-mats: Découpez les tapis des joueurs, et donnez-en un à chacun.
between-parts: " ; "
cardboard: "du carton de colis"
coins: "{n, plural, one {# pièce} other {# pièces}} de monnaie"
coins-reading: face vaut 1
dice-reading: "lisez {face} pour {throws}"
dice-choice: "Il n'y a pas de dés « {text} ». Indiquez paper ou none."
own-dice-only: "Avec --dice none, il ne reste aucune pièce à imprimer pour {game}."
casket-name: "coffret"
casket: "Un coffret pour les pièces : pliez-le, images dehors, et collez les languettes dedans."
