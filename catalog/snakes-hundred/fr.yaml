title: Échelles à 100 cases
aliases: [Serpents et échelles à 100 cases, Chutes and Ladders]
summary: "Dix rangées de dix, sept échelles et sept serpents : qui comptera le premier jusqu'à cent ?"
differs:
  - Jouez comme au Jeu des échelles, sur un plateau de {goal} cases.
  - Tout le monde part sous la case 1. Le premier qui s'arrête pile sur le {goal} gagne.
tip: Chaque rangée compte dix cases. Laissez l'enfant annoncer sa case d'arrivée, puis comptez pour vérifier.
story: Venu d'Inde en Angleterre vers 1890, le jeu a fait le tour du monde sur son plateau de cent cases.
captions:
  start: En file au départ ! Le premier pas mène à la case 1.
  first: "Un 3 au premier lancer mène à une échelle : hop, au 24 !"
