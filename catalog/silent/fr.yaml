title: Le muet
summary: Comptez deux fois jusqu'à six avec le dé, sans souffler mot.
rules:
  aim: Être le premier à écrire les nombres de 1 à 6, puis à tous les barrer, en silence.
  scoring: "Seul compte le nombre qu'il vous faut : d'abord le 1, puis le 2, et ainsi jusqu'au 6. Écrivez-les au fur et à mesure. Refaites-les ensuite dans le même ordre pour les barrer. Cela fait douze étapes."
  silence: Qui parle, à n'importe quel moment, perd toutes ses étapes et doit refaire un 1. Il ne perd pas son tour.
  end: Le premier qui barre son 6 gagne aussitôt, et peut enfin crier victoire.
captions:
  example: Anne franchit deux étapes, pousse un cri de joie et revient au départ.
words:
  line: "le nombre obtenu ; une ligne comme `Paul: parle`, toujours avec le nom, peut venir à tout moment"
  claimed: le nombre d'étapes franchies, de 0 à 12
  ssh: Chut !
