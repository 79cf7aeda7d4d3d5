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
  places: "{stacks, select, yes {Les prisonniers menés à votre dernière rosace vont, par le drapeau, à votre temple.} other {}}"
  rank: "{stacks, select, yes {Un officier peut aussi être fait prisonnier. Délivré, il reste officier.} other {}}"
variants:
  race: "{stacks, select, yes {Le jeu le plus connu, avec 7 pions chacun et 4 pièces de monnaie. Tout est sur la fiche bonus du kit.} other {}}"
  rosettes=yes: "Qui tombe sur une rosace relance. Sur celle du milieu, on ne peut pas être pris."
  seven: "{pieces, plural, =7 {} other {Chassez avec vos 7 pions.}}"
labels:
  race: La course classique
  rosettes: Rosaces
  rosettes=yes: Rosaces porte-bonheur
  rosettes=no: Rosaces sans effet
  seven: Sept contre sept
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
  start: "Les Blancs partent en bas, les Noirs en haut. Chaque parcours finit sur une rosace."
  catch: Le noir se pose sur le blanc, et le fait prisonnier.
  home: Le blanc mène un prisonnier à son temple, et devient officier.
  carry: Le pion noir repart avec un prisonnier blanc, et libère le noir du dessous.
  officer: Avec un 2, l'officier blanc recule et fait un prisonnier.
words:
  race-sheet: la course en bonus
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
