title: La queue de vache
summary: Dégarnissez la queue de votre vache, rangée après rangée.
rules:
  aim: Être le premier à ne plus avoir d'allumettes.
  row: "{partial, select, yes {Retirez autant d'allumettes que le dé l'indique d'une seule rangée qui en a assez ; si c'est possible, c'est obligatoire.} other {Retirez en entier la rangée qui a autant d'allumettes que le dé l'indique, si vous l'avez encore.}} Sinon, il ne se passe rien."
  end: Le premier joueur sans allumette gagne aussitôt.
options:
  partial: Avec `yes`, on retire le nombre obtenu d'une seule rangée, au choix, qui en a assez ; si on le peut, on le doit.
captions:
  example: "Chacun part de 21 allumettes. Le second 3 ne retire rien : cette rangée est déjà partie."
words:
  prepare: Chacun dispose une queue de six rangées, de 6, 5, 4, 3, 2 et 1 allumettes, ou prend une queue imprimée pour y barrer les allumettes.
  line: le nombre obtenu{partial, select, yes {, et la rangée si c'en est une autre ; `4 @6` en retire quatre de la rangée qui en avait six} other {}}
  claimed: le nombre d'allumettes qui restent au joueur
