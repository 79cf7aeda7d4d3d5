title: Le méchant trois
summary: Lancez tant que vous l'osez, mais un seul 3 gâche tout.
rules:
  aim: Amasser le plus de points en un seul tour, sans faire de 3.
  throw: À votre tour, lancez le dé, puis relancez-le jusqu'à ce que vous décidiez d'arrêter.
  three: Un 3 met aussitôt fin à votre tour. Vous marquez 0 et ne pouvez plus gagner.
  scoring: Si vous vous arrêtez à temps, vous marquez la somme de vos lancers.
notes:
  nobody: Si tout le monde fait un 3, personne ne gagne.
captions:
  example: Paul avait 18 points, et a lancé une fois de trop.
words:
  line: tous ses lancers, par exemple `6 5 4`
  throws: Lancers
