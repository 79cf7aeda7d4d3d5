title: Chapeaux par équipes
summary: "Deux contre deux : prenez les chapeaux adverses et délivrez ceux de votre partenaire."
differs:
  - Jouez comme au Jeu des chapeaux, à deux contre deux.
  - Les partenaires se font face. Ils partagent les cases sans jamais se prendre.
  - "Ramenez à votre maison un chapeau capturé de votre partenaire : il regagne la sienne, libre."
  - >-
    La partie s'arrête quand une équipe n'a plus de chapeau libre.{winner, select, prisoners { Les partenaires
    additionnent leurs prisonniers.} other { L'autre équipe gagne.}}
tip: "Restez à quelques cases de votre partenaire : qui coiffe l'un se met à portée de l'autre."
captions:
  home: Rouge va en cage. Le chapeau vert qu'il avait pris est délivré.
  cover: Avec un 3, Vert coiffe le chapeau rouge.
tells:
  board: Les chapeaux des partenaires ont le même insigne, soleil ou lune.
