title: Jeu royal d'Ur
unlisted: [Royal d’Ur]
summary: "Deux jeux sur un plateau de Sumer : une chasse aux prisonniers, et la course classique."
rules:
  aim: "{stacks, select, yes {À la chasse, faites prisonniers tous les pions adverses. La course a sa propre fiche.} other {Soyez le premier à mener tous vos pions jusqu'à votre temple.}}"
  setup: "Posez {pieces, plural, one {un pion} other {# pions}} sur votre barque{stacks, select, yes {, côté points{pieces, plural, =7 {} =8 {} =9 {} other {. Les autres servent à la course}}} other {}}. Suivez vos flèches : elles partent de votre côté, et la rangée du milieu est commune."
  officer: >-
    Quand un pion atteint sa dernière case, retournez-le : il reste en jeu comme officier. Seul un officier peut aussi
    reculer sur son parcours, sans changer de sens en route.
notes:
  lessons: "{stacks, select, yes {Dans le kit, la fiche « La chasse en images » montre chaque étape.} other {}}"
  rosettes: "{stacks, select, yes {{has-bonus, select, yes {} other {{safe, select, d2 {} other {Votre dernière rosace fait les officiers. Les autres servent aux « Rosaces porte-bonheur » et à la course.}}}}} other {}}"
  places: "{stacks, select, yes {Les prisonniers que vous ramenez suivent la dernière flèche, par le drapeau, jusqu'à votre temple. Leur gardien reste en jeu.} other {}}"
  rank: "{stacks, select, yes {Un officier peut aussi être fait prisonnier. Délivré, il reste officier.} other {}}"
variants:
  race: "{stacks, select, yes {Le plus facile des deux jeux, idéal pour débuter. Sa fiche donne toutes les règles.} other {}}"
  rosettes=yes: "Qui tombe sur une rosace relance. Sur celle du milieu, on ne peut pas être pris."
  seven: "{pieces, plural, =7 {} other {Chassez avec vos 7 pions.}}"
labels:
  rosettes: Rosaces
  rosettes=yes: Rosaces porte-bonheur
  rosettes=no: Rosaces sans effet
  seven: Sept contre sept
  race: La course classique
options:
  rosettes: Une rosace fait relancer, et celle du milieu protège, ou non.
  pieces: Le nombre de pions de chacun, en général 5 ou 7.
tip: >-
  Vous ne risquez rien hors de la rangée du milieu. Attendez de votre côté qu'un adversaire passe, puis prenez-le en
  chasse.
story: >-
  Dans les années 1920, Leonard Woolley a exhumé de tels plateaux des tombes d'Ur, dans l'Irak actuel. Aucune règle ne
  les accompagnait : celle-ci est une proposition moderne des joueurs de la Maison des Jeux de Grenoble.
captions:
  start: Les Blancs partent en bas, les Noirs en haut, à gauche du creux. La dernière case est la rosace du drapeau.
  carry: Le pion noir repart avec un prisonnier blanc, et libère le noir du dessous.
  officer: Avec un 2, l'officier blanc recule et fait un prisonnier.
words:
  coins: 4 pièces de monnaie (pour la course)
  race-sheet: la course classique
  lessons-sheet: la chasse en images
  race: "La course classique en images"
  race-start: "Il faut 4 pièces, et 7 pions par barque. Tirez au sort les Blancs, qui commencent."
  race-1: "1. Lancer quatre pièces"
  race-1-how: "Lancez à tour de rôle, et comptez les faces."
  race-stuck: "Aucune face, ou aucun coup possible ? Passez. Sinon, il faut jouer."
  race-2: "2. Suivre ses flèches"
  race-2-how: "Avancez ou entrez un pion d'autant, jamais sur l'un des vôtres."
  race-3: "3. Renvoyer un adversaire"
  race-3-how: "Le pion sur lequel vous tombez retourne à sa barque."
  race-4: "4. Tomber sur une rosace"
  race-4-how: "Relancez ! Sur celle du milieu, personne ne peut vous déloger."
  race-5: "5. Arriver au temple"
  race-5-how: "Le drapeau compte pour un pas : tombez pile dessus. Le premier à sortir ses 7 pions gagne."
  lessons: "La chasse en images"
  lesson-1: "1. Faire un prisonnier"
  lesson-1-how: "Le noir se pose sur le blanc. Seul le pion du dessus peut bouger."
  lesson-2: "2. L'emmener"
  lesson-2-how: "Le noir repart, et emporte son prisonnier."
  lesson-3: "3. Délivrer un ami"
  lesson-3-how: "Le blanc s'est posé sur la pile. Il repart avec le noir, et son ami est libre."
  lesson-4: "4. Devenir officier"
  lesson-4-how: "Sur sa dernière case, le blanc se retourne. Son prisonnier reste au temple."
  lesson-5: "5. Chasser à reculons"
  lesson-5-how: "Seul un officier peut revenir en arrière."
