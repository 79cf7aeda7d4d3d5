title: La queue de vache
summary: "Lancez le dé et décorez la queue arc-en-ciel de votre vache."
rules:
  aim: "{partial, select, yes {Soyez le premier à couvrir toutes les pâquerettes de la queue de votre vache.} other {Mettez un nœud aux six tresses de la queue de votre vache.}}"
  setup: "{prepare} Lancez le dé tour à tour : le plus grand nombre commence."
  row: "{partial, select, yes {Couvrez autant de pâquerettes que le dé l'indique, sur une seule tresse qui en a assez de blanches : si c'est possible, c'est obligatoire. Sinon, il ne se passe rien.} other {Cherchez la tresse qui a autant de pâquerettes, et posez le nœud assorti sur son dé. Déjà fait ? Au suivant !}}"
  end: "{partial, select, yes {Le premier qui n'a plus de pâquerette blanche gagne la cocarde.} other {Le premier à poser ses six nœuds gagne la cocarde.}}"
leads:
  row: "La tresse."
variants:
  partial=yes: "Avec crayons ou raisins secs, couvrez autant de pâquerettes que de points, sur une seule tresse. Qui peut jouer doit jouer. Qui couvre tout gagne."
  partial=no: "Posez un nœud sur la tresse qui correspond au dé."
labels:
  partial: "Façon de jouer"
  partial=yes: Fleur par fleur
  partial=no: Avec les nœuds
options:
  partial: "Un lancer donne un nœud à sa tresse, ou couvre des pâquerettes sur une tresse au choix."
tip: "{partial, select, yes {Finissez une tresse d'un coup chaque fois que vous le pouvez : pour une pâquerette isolée, il faut un 1.} other {Comptez les pâquerettes tout haut, et faites « meuh » à chaque nœud !}}"
captions:
  card: "Six tresses, de 1 à 6 pâquerettes."
  throw: "Un 6 ! Cherchez le même dé."
  example: "{name-1} a fait un 4 et un 6. Encore quatre tresses !"
  won: "{partial, select, yes {Tout est couvert !} other {Un arc-en-ciel de nœuds !}}"
words:
  bow: "{n, plural, one {# nœud} other {# nœuds}}"
  covers: "des raisins secs ou {crayons}"
  prize: "cocarde"
  champion: "Bravo !"
  colouring: vaches à colorier
  colour-us: "Colorie-nous !"
  prepare: "{partial, select, yes {Chacun prend une vache, et 21 raisins secs ou un crayon pour ses pâquerettes. Pas de raisins avant 3 ans : risque d'étouffement.} other {Chacun prend une vache et un arc-en-ciel de six nœuds, de 1 à 6.}}"
  line: le nombre obtenu{partial, select, yes {, et la tresse si c'en est une autre ; `4 @6` couvre quatre pâquerettes de la tresse de six} other {}}
  claimed: "le nombre de pâquerettes blanches qui restent au joueur"
