title: Pachisi des petits chapeaux
aliases: [Le pachisi des petits chapeaux]
summary: Un chapeau pris se fait emporter, à moins qu'un ami ne le rattrape pour le délivrer.
differs:
  - Jouez comme au Pachisi, avec des chapeaux qui emportent leurs prisonniers.
  - Tous partent du palais. Sans chapeau libre en piste, vous avez {tries} essais pour faire {enter}.
  - "Pas de barrages : vos chapeaux peuvent partager toute case de la piste, même le départ."
  - >-
    Coiffez les chapeaux pris et emmenez-les jusqu'à la dernière case refuge avant votre allée. De là, ils rentrent au
    palais.
  - Si vous prenez une pile, vos chapeaux qui s'y trouvent rentrent aussitôt au palais.
tip: "Faites vos prisonniers en début de parcours : plus vous les promenez, plus ils restent hors course."
captions:
  palace: "Rouge est prêt : tous ses chapeaux sont au palais."
  rescue: Avec un 3, Rouge coiffe Jaune et délivre le chapeau rouge du dessous.
notes:
  gate: Vous libérez vos prisonniers à l'ombrelle de votre couleur.
