title: Le bonhomme
summary: "Imitez le lancer du meneur : trop peu se paie, et trop se paie double."
rules:
  aim: Ne pas être celui qui paie le plus.
  turn-order: Le tour passe à gauche ; le premier joueur mène la première manche, le deuxième la suivante, et ainsi de suite.
  scoring: Le total du meneur est la cible de la manche. Les autres versent à la cagnotte un jeton par point en dessous, ou deux par point au-dessus. Qui tombe juste ne paie rien. Notez ce que vous payez.
  end: La partie s'arrête après {round-per-player, select, yes {une manche par joueur} other {{rounds, plural, one {une manche} other {# manches}}}}. Le plus gros payeur perd et les autres gagnent ; si tous ont payé autant, tous gagnent.
notes:
  totals: "On compare les totaux, pas les dés un à un. Personne n'est à sec : empruntez à la cagnotte au besoin."
options:
  rounds: Le nombre de manches ; une par joueur, sauf autre choix.
captions:
  example: La cible est 10. Trois points de moins coûtent trois jetons ; deux de trop en coûtent quatre.
words:
  prepare: Partagez les jetons et inscrivez les noms sur la feuille de marque.
  claimed: le nombre de jetons que le joueur a payés en tout
  below: par point en moins
  above: par point en trop
  target: Cible
