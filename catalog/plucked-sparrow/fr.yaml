title: Le moineau déplumé
summary: Chaque lancer est un cadeau pour le voisin, et le 1 un cadeau empoisonné.
rules:
  aim: Recevoir plus de points que les autres.
  scoring: "Votre lancer s'ajoute au total du joueur suivant, jamais au vôtre. Le 1 est le moineau déplumé : au lieu de gagner un point, ce joueur en perd un, même sous zéro."
captions:
  example: Anne offre 4 points à Paul et reçoit un moineau en retour.
words:
  claimed: le total du lanceur, et non celui de son voisin
