title: La queue de vache
summary: "Lancez le dé et décorez la queue arc-en-ciel de votre vache."
rules:
  aim: "{partial, select, yes {Soyez le premier à couvrir toutes les perles de la queue de votre vache.} other {Mettez un nœud aux six mèches de la queue de votre vache.}}"
  setup: "{prepare} Lancez le dé tour à tour : le plus grand nombre commence."
  row: "{partial, select, yes {Couvrez autant de perles que le dé l'indique, sur une seule mèche qui en a assez de blanches : si c'est possible, c'est obligatoire. Sinon, il ne se passe rien.} other {Cherchez la mèche qui a autant de perles, et posez un nœud sur son dé. Elle en a déjà un ? Au suivant !}}"
  end: "{partial, select, yes {Le premier qui n'a plus de perle blanche gagne.} other {Le premier qui a posé ses six nœuds gagne.}}"
leads:
  row: "La mèche."
variants:
  partial=yes: "Au crayon ou avec des raisins secs, couvrez autant de perles que le dé l'indique, sur une mèche où il en reste assez. Qui peut jouer doit jouer."
  partial=no: "Posez un nœud sur la mèche qui correspond au dé."
labels:
  partial: "Façon de jouer"
  partial=yes: Perle par perle
  partial=no: Avec les nœuds
options:
  partial: "Un lancer donne un nœud à sa mèche, ou couvre des perles sur une mèche au choix."
tip: "{partial, select, yes {Finissez une mèche d'un coup chaque fois que vous le pouvez : pour une perle isolée, il faut un 1.} other {Comptez les perles tout haut, et faites « meuh » à chaque nœud !}}"
captions:
  card: "Six mèches, de 1 à 6 perles."
  throw: "Un 6 ! Cherchez le même dé."
  example: "{name-1} a fait un 4 et un 6. Encore quatre mèches !"
  won: "{partial, select, yes {Tout est couvert : à vous la cocarde !} other {Six nœuds : à vous la cocarde !}}"
words:
  bow: "{n, plural, one {# nœud} other {# nœuds}}"
  covers: "des raisins secs ou {crayons}"
  prize: "cocarde"
  champion: "Bravo !"
  colouring: vaches à colorier
  colour-us: "Colorie-nous !"
  prepare: "{partial, select, yes {Chacun prend une vache, et 21 raisins secs ou un crayon pour ses perles. Pas de raisins avant 3 ans : risque d'étouffement.} other {Chacun prend une vache et six nœuds.}}"
  line: le nombre obtenu{partial, select, yes {, et la mèche si c'en est une autre ; `4 @6` couvre quatre perles de la mèche de six} other {}}
  claimed: "le nombre de perles blanches qui restent au joueur"
