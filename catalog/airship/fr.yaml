title: Le ballon dirigeable
summary: Les jetons montent à bord et redescendent, mais la nacelle n'en rend jamais.
rules:
  aim: Être le dernier à avoir encore un jeton.
  scoring: "De 1 à 5, regardez le compartiment de ce numéro : s'il est vide, déposez-y un jeton ; s'il en contient un, prenez-le. Avec un 6, un de vos jetons tombe dans la nacelle et y reste, même si elle déborde."
  end: Vous êtes éliminé dès que votre dernier jeton est parti. Le seul joueur restant gagne et vide la nacelle.
captions:
  picture: Cinq compartiments, et la nacelle pour les 6.
  example: Anne pose un jeton dans le compartiment 1, et Paul le reprend aussitôt.
words:
  prepare: Posez le dirigeable vide sur la table et donnez {tokens} jetons à chacun.
  claimed: le nombre de jetons du joueur ; pour le gagnant, nacelle comprise
  gondola: Nacelle
