title: La queue de vache
summary: "Lancez le dé et décorez la queue arc-en-ciel de votre vache."
rules:
  aim: "Soyez le premier à couvrir toutes les perles de la queue de votre vache."
  row: "{partial, select, yes {Couvrez autant de perles que le dé l'indique, sur une seule mèche qui en a assez de blanches : si c'est possible, c'est obligatoire. Sinon, il ne se passe rien.} other {Cherchez la mèche qui porte le même dé, et couvrez toutes ses perles. Si c'est déjà fait, il ne se passe rien.}}"
  end: "Le premier qui n'a plus de perle blanche gagne."
leads:
  row: "La mèche."
variants:
  partial=yes: "Toute mèche convient, s'il y reste assez de perles : avec un 2, couvrez-en deux sur la mèche de 5. Qui peut jouer doit jouer."
  partial=no: "Couvrez seulement la mèche entière qui correspond au dé."
labels:
  partial: "Perles à couvrir"
  partial=yes: Perle par perle
  partial=no: Mèches entières
options:
  partial: "Un lancer couvre seulement sa mèche, ou peut en entamer une plus longue."
tip: "{partial, select, yes {Finissez une mèche d'un coup chaque fois que vous le pouvez : pour une perle isolée, il faut un 1.} other {Faites « meuh » à chaque mèche finie ! Le gagnant peut manger ses raisins. Pas de raisins ? Coloriez les perles.}}"
captions:
  card: "Six mèches, de 1 à 6 perles."
  throw: "Un 6 ! Cherchez le même dé."
  example: "{name-1} a fait un 4 et un 6. Encore quatre mèches !"
  won: "Tout est couvert : à vous la cocarde !"
words:
  covers: des raisins secs ou des céréales
  prize: "cocarde"
  champion: "Bravo !"
  colouring: vaches à colorier
  colour-us: "Colorie-nous !"
  prepare: "Chacun prend une vache et 21 raisins secs ou céréales pour ses perles.{partial, select, yes {} other { Ou juste 6 gros boutons ou pièces : un seul, sur son dé, couvre toute la mèche.}} Tenez-les loin des moins de 3 ans : risque d'étouffement."
  line: le nombre obtenu{partial, select, yes {, et la mèche si c'en est une autre ; `4 @6` couvre quatre perles de la mèche de six} other {}}
  claimed: "le nombre de perles blanches qui restent au joueur"
