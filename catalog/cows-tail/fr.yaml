title: La queue de vache
summary: "Qui se balance sur la queue de votre vache ? Lancez, comptez, et hop !"
rules:
  aim: "Vingt et un coquins se balancent sur la queue de votre vache. Soyez le premier à les faire tous descendre !"
  setup: "{prepare} Lancez le dé tour à tour : le plus grand nombre commence."
  row: "{partial, select, yes {Couvrez autant de coquins que le dé l'indique, dans un seul groupe : si c'est possible, c'est obligatoire. S'il n'en reste assez nulle part, passez le dé.} other {Cherchez le groupe qui compte autant de coquins. Hop, ils sautent ! Couvrez-les avec leur carte nœud. Déjà partis ? Dites « Meuh ! » et passez le dé.}}"
  end: "{partial, select, yes {Le premier à couvrir ses 21 coquins gagne.} other {Le premier qui a six nœuds sur la queue de sa vache gagne.}}"
leads:
  row: "Et hop !"
variants:
  partial=yes: "Pour les grands, avec 21 boutons chacun au lieu des cartes. Couvrez autant de coquins que de points, dans un seul groupe où il en reste assez. Sinon, passez. Qui couvre tout gagne."
  partial=no: "Couvrez tout le groupe qui correspond au dé avec sa carte nœud."
labels:
  partial: "Façon de jouer"
  partial=yes: Groupe au choix
  partial=no: Avec les nœuds
options:
  partial: "Un lancer fait descendre son propre groupe, ou autant de coquins d'un groupe au choix."
tip: "{partial, select, yes {Finissez un groupe d'un coup chaque fois que vous le pouvez : pour un coquin isolé, il faut un 1.} other {En solo, comptez vos lancers : ferez-vous moins de 15 ?}}"
captions:
  card: "{partial, select, yes {Six groupes, de 1 à 6 coquins.} other {La vache de la ferme et ses six cartes.}}"
  example: "{partial, select, yes {Un 4 peut couvrir quatre des six abeilles. Il en reste deux.} other {Un 3 ! Les trois cochons sautent.}}"
  won: "Six nœuds : cette vache a gagné !"
  one-by-one: "Un 4 peut couvrir quatre des six abeilles. Il en reste deux."
words:
  bow: "{n, plural, one {# carte nœud} other {# cartes nœud}}"
  covers: "21 boutons chacun, ou {crayons}"
  prepare: "{partial, select, yes {Chacun prend une vache et 21 boutons. Pas de boutons avant 3 ans : risque d'étouffement.} other {Chacun choisit une vache, et prend les six cartes qui ont sa tête au dos. Posez-les côté nœud.}}"
  line: le nombre obtenu{partial, select, yes {, et le groupe si c'en est un autre ; `4 @6` couvre quatre coquins du groupe de six} other {}}
  claimed: "le nombre de coquins qui restent au joueur"
