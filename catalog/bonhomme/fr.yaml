title: Le bonhomme
summary: "Imitez le lancer du meneur : trop peu se paie, et trop se paie double."
rules:
  aim: "Approchez-vous le plus possible du lancer du meneur : celui qui a le plus de points de pénalité perd."
  setup: "{prepare} Chacun lance un dé : le plus fort mène la première manche."
  turn-order: Le meneur joue d'abord, puis les autres dans le sens des aiguilles d'une montre ; son voisin de gauche mène la manche suivante.
  scoring: "Les autres cherchent leur total sur le piano, et comptent les pas jusqu'au bonhomme. Chaque pas coûte un point de pénalité si vous avez fait trop peu, deux si vous avez fait trop. Pile sur la cible ? C'est gratuit ! Notez vos points."
  end: "Après la dernière manche, additionnez les pénalités. Celui qui en a le plus perd, et tous les autres gagnent. Les ex æquo perdent ensemble, mais si vous en avez tous autant, vous gagnez tous."
tells:
  target: "Additionnez vos dés. Si vous êtes le meneur, ce total est la cible de la manche : posez le bonhomme sur ce nombre, et notez-le dans la colonne « Cible ». Vous n'avez pas de pénalité."
leads:
  target: La cible.
  scoring: L'addition.
notes:
  totals: "Seul le total compte, pas le détail des dés."
options:
  rounds: Le nombre de manches ; une par joueur, sauf autre choix.
tip: "Les enfants avancent un doigt jusqu'au bonhomme en comptant tout haut : 1, 2, 3 s'ils ont fait moins, 2, 4, 6 s'ils ont fait plus."
story: "Avec trois dés, le 10 sort un peu plus souvent que le 9. Galilée l'a expliqué il y a quelque 400 ans : il existe 27 façons de faire 10, et seulement 25 de faire 9."
captions:
  example: "{name-1} mène et fixe la cible à 10. Avec 7, {name-2} est trois pas trop bas : 3 points. Avec 12, {name-3} est deux pas trop haut : 4 points."
words:
  prepare: "Posez le tapis au milieu, et le bonhomme près de son piano. Inscrivez vos prénoms sur la feuille de marque."
  claimed: "le total des points de pénalité du joueur"
  below: "par pas en moins"
  above: "par pas en trop"
  target: Cible
  fellow: "{n, plural, one {# bonhomme} other {# bonshommes}}"
