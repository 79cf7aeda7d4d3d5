title: La queue de vache
summary: "Lancez le dé et décorez la queue arc-en-ciel de votre vache."
rules:
  aim: "{partial, select, yes {Soyez le premier à couvrir toutes les perles de la queue de votre vache.} other {Mettez un nœud aux six mèches de la queue de votre vache.}}"
  setup: "{prepare} Lancez le dé tour à tour : le plus grand nombre commence."
  row: "{partial, select, yes {Couvrez autant de perles que le dé l'indique, sur une seule mèche qui en a assez de blanches : si c'est possible, c'est obligatoire. Sinon, il ne se passe rien.} other {Cherchez la mèche qui a autant de perles, et posez le nœud assorti sur son dé. Déjà fait ? Au suivant !}}"
  end: "{partial, select, yes {Le premier qui n'a plus de perle blanche gagne la cocarde.} other {Le premier à poser ses six nœuds gagne la cocarde.}}"
leads:
  row: "La mèche."
variants:
  partial=yes: "Coloriez autant de perles que le dé l'indique, sur une mèche où il en reste assez. Qui peut jouer doit jouer. Le premier à tout colorier gagne."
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
  won: "{partial, select, yes {Tout est couvert !} other {Un arc-en-ciel de nœuds !}}"
words:
  bow: "{n, plural, one {# nœud} other {# nœuds}}"
  covers: "des raisins secs ou {crayons}"
  prize: "cocarde"
  champion: "Bravo !"
  colouring: vaches à colorier
  colour-us: "Colorie-nous !"
  prepare: "{partial, select, yes {Chacun prend une vache, et 21 raisins secs ou un crayon pour ses perles. Pas de raisins avant 3 ans : risque d'étouffement.} other {Chacun prend une vache et un arc-en-ciel de six nœuds, de 1 à 6.}}"
  line: le nombre obtenu{partial, select, yes {, et la mèche si c'en est une autre ; `4 @6` couvre quatre perles de la mèche de six} other {}}
  claimed: "le nombre de perles blanches qui restent au joueur"
