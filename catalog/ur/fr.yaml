title: Jeu royal d'Ur
unlisted: [Royal d’Ur]
summary: "Une chasse sur un plateau venu de Sumer : sautez sur vos rivaux, et emmenez-les."
rules:
  aim: "{stacks, select, yes {Prenez en chasse les pions adverses, et faites-les tous prisonniers.} other {Soyez le premier à mener tous vos pions jusqu'à votre temple.}}"
  setup: "Posez {pieces, plural, one {un pion} other {# pions}} sur votre barque{stacks, select, yes {, côté points{pieces, plural, =7 {} =8 {} =9 {} other {. Écartez les autres}}} other {}}. Suivez vos flèches : elles partent de votre côté, et la rangée du milieu est commune."
  officer: >-
    Quand un pion atteint sa dernière case, retournez-le : il reste en jeu comme officier. Seul un officier peut aussi
    reculer sur son parcours, sans changer de sens en route.
notes:
  lessons: "{stacks, select, yes {Dans le kit, la fiche « La chasse en images » montre chaque étape.} other {}}"
  rosettes: "{stacks, select, yes {{has-bonus, select, yes {} other {{safe, select, d2 {} other {À la chasse, les rosaces sont sans effet.}}}}} other {}}"
  places: "{stacks, select, yes {Posez les prisonniers que vous ramenez sur votre temple. On ne va pas sur le drapeau.} other {}}"
  rank: "{stacks, select, yes {Un officier peut aussi être fait prisonnier. Délivré, il reste officier.} other {}}"
variants:
  seven: "{pieces, plural, =7 {} other {Chassez avec vos 7 pions.}}"
  race: "{stacks, select, yes {Plus facile, avec 7 pions chacun et 4 pièces de monnaie. Tout est sur la fiche bonus du kit.} other {}}"
labels:
  seven: Sept contre sept
  race: La course classique
options:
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
  race-sheet: la course en bonus
  lessons-sheet: la chasse en images
  race: "En bonus : la course classique"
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
