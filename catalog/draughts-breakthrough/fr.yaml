title: Dames à la percée
summary: "Une course à travers les lignes adverses : la première dame gagne."
differs:
  - Jouez comme aux dames internationales, mais le premier qui fait une dame a gagné.
  - Passer par la rangée du fond en pleine rafle ne suffit pas.
rules:
  crowning: "{crowning, select, at-once {Un pion qui atteint la rangée du fond devient dame aussitôt, et poursuit sa rafle comme une dame s'il le peut.} stop {Un pion qui atteint la rangée du fond s'y arrête, même en pleine rafle, et devient dame.} other {Un pion qui finit son coup sur la rangée du fond devient dame.}}{goal, select, king {} other { Retournez-le côté couronne, ou posez un second pion dessus.}}"
tip: Ici, les pions ne coûtent pas cher. Donnez-en deux ou trois, si cela ouvre à un autre la route de la rangée du fond.
notes:
  tournament: null
