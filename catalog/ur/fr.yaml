title: Jeu royal d'Ur
unlisted: [Royal d’Ur]
summary: "Chassez votre rival sur un plateau de Sumer, ou courez sa course classique."
rules:
  aim: "{stacks, select, yes {Faites prisonniers tous les pions adverses. Dans le kit, la course a sa propre fiche.} other {Soyez le premier à mener tous vos pions jusqu'à votre temple.}}"
  setup: "Posez {pieces, plural, one {un pion} other {# pions}} sur votre barque{stacks, select, yes {, côté points{pieces, plural, =7 {} =8 {} =9 {} other {. Les autres servent à la course}}} other {}}. Suivez vos flèches : elles partent de votre côté, et la rangée du milieu est commune."
  officer: >-
    Quand un pion atteint sa dernière case, retournez-le : il reste en jeu comme officier. Seul un officier peut aussi
    reculer sur son parcours, sans changer de sens en route.
leads:
  aim: "{stacks, select, yes {La chasse.} other {}}"
notes:
  rank: "{stacks, select, yes {Un officier peut aussi être fait prisonnier. Délivré, il reste officier.} other {}}"
variants:
  rosettes=yes: "Qui tombe sur une rosace relance. Sur celle du milieu, on ne peut pas être pris."
  seven: "{pieces, plural, =7 {} other {Chassez avec vos 7 pions.}}"
labels:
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
  start: Les Blancs partent en bas, les Noirs en haut, à gauche du creux. La dernière case est la rosace du drapeau.
  catch: Le noir se pose sur le blanc, et le fait prisonnier.
  home: Le blanc mène un prisonnier à son temple, et devient officier.
  carry: Le pion noir repart avec un prisonnier blanc, et libère le noir du dessous.
  officer: Avec un 2, l'officier blanc recule et fait un prisonnier.
words:
  pyramid: "{n, plural, one {# dé pyramidal} other {# dés pyramidaux}}"
  race-sheet: la course classique
  race: "Jeu 1 : la course classique"
  race-start: "Il faut les 4 dés pyramidaux, et 7 pions empilés par barque. Tirez au sort les Blancs, qui commencent."
  race-1: "1. Lancer les quatre pyramides"
  race-1-how: "À tour de rôle : une pointe marquée en haut vaut un pas. Avec des pièces, comptez les faces."
  race-stuck: "Aucune pointe marquée, ou aucun coup possible ? Passez. Sinon, il faut jouer."
  race-2: "2. Suivre ses flèches"
  race-2-how: "Avancez ou entrez un pion d'autant, jamais sur l'un des vôtres."
  race-3: "3. Renvoyer un adversaire"
  race-3-how: "Le pion sur lequel vous tombez retourne à sa barque."
  race-4: "4. Tomber sur une rosace"
  race-4-how: "Relancez ! Sur celle du milieu, personne ne peut vous déloger."
  race-5: "5. Arriver au temple"
  race-5-how: "Le drapeau compte pour un pas : tombez pile dessus. Le premier à sortir ses 7 pions gagne."
  hunt-sheet: "la chasse"
  hunt: "Jeu 2 : la chasse"
  hunt-start: "Il faut le dé, et {pieces} pions par barque, côté points. Tirez au sort les Blancs, qui commencent."
  hunt-1: "1. Lancer le dé"
  hunt-1-how: "Avancez ou entrez un pion d'autant, en suivant vos flèches."
  hunt-stuck: "Avec un 6, vous passez. Sinon, qui peut jouer doit jouer."
  hunt-2: "2. Faire un prisonnier"
  hunt-2-how: "Posez-vous sur ce qui est là. L'adversaire du dessous est votre prisonnier."
  hunt-3: "3. L'emmener"
  hunt-3-how: "Le pion du dessus emporte les adversaires juste sous lui, et laisse le reste."
  hunt-4: "4. Devenir officier"
  hunt-4-how: "Tombez pile sur votre dernière rosace : prisonniers au temple, et pion côté étoile."
  hunt-5: "5. Chasser dans les deux sens"
  hunt-5-how: "Un officier peut reculer. Vous gagnez quand l'adversaire n'a plus de pion libre."
