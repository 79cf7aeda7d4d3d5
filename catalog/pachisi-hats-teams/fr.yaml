title: Pachisi des chapeaux par équipes
summary: Jouez, délivrez et emmenez les chapeaux de votre partenaire.
differs:
  - Jouez comme au Pachisi des petits chapeaux, à deux contre deux.
  - Face à face, les partenaires se délivrent et ne se prennent jamais.
  - >-
    Jouez l'une ou l'autre couleur. Vous avez {tries} essais si l'équipe n'a aucun chapeau libre en piste.
  - Un chapeau peut emmener un partenaire de sa case, sans entrer dans une allée ni dépasser celle de l'un des deux.
  - La première équipe à ranger tous ses chapeaux gagne.
tip: "Rejoignez votre partenaire : un seul lancer fera avancer deux chapeaux."
captions:
  lift: Avec un 3, Rouge emmène Vert sur une case refuge.
