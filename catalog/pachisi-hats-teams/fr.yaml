title: Pachisi des chapeaux par équipes
summary: >-
  Deux contre deux : jouez les chapeaux de votre partenaire, délivrez-les, et faites-leur un bout de conduite.
notes:
  passenger: Si plusieurs chapeaux du partenaire sont sur la case, on emmène le dernier arrivé.
captions:
  lift: Avec un 3, Rouge emmène Vert à l'abri.
