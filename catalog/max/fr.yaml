title: Max
summary: Regardez sous le gobelet, restez de marbre et annoncez ce que vous voulez.
rules:
  aim: Bien bluffer et douter au bon moment, pour ramasser le moins de jetons.
  turn-order: Le gobelet passe à gauche, mais celui qui a douté rejoue aussitôt, sans annonce à battre.
  throw: Secouez les deux dés sous le gobelet et regardez-les en cachette. En lançant, vous acceptez l'annonce précédente, sans avoir vu ses dés.
  call: "Annoncez un coup, vrai ou faux, qui bat l'annonce précédente, et passez le gobelet. Dites d'abord le dé le plus fort. Du pire au meilleur : de 31 à 65, puis les doubles de 11 à 66, puis Max, un 2 et un 1."
  doubt: Quand le gobelet vous arrive avec une annonce, vous pouvez douter et le soulever au lieu de lancer. Si les dés valent l'annonce ou mieux, vous prenez un jeton. Sinon, c'est le bluffeur qui en prend un.
  best-call: On ne bluffe jamais avec Max. Si vous l'annoncez, montrez les dés et rendez tous vos jetons ; le joueur suivant repart de zéro.
  end: La partie s'arrête quand les dés ont été montrés {reveals} fois. Qui a le moins de jetons gagne ; les ex æquo se partagent la victoire.
notes:
  sixty-six: Si vous acceptez 66 et ne faites pas Max, montrez les dés et prenez un jeton ; le suivant repart de zéro.
  modest: Un vrai Max peut être annoncé comme un coup plus faible.
options:
  rounds: Combien de fois les dés sont montrés avant la fin.
captions:
  example: "Les dés, puis l'annonce. Paul fait 41 et annonce 62, Anne fait 31 et annonce 44 : chaque bluff démasqué coûte un jeton."
words:
  prepare: Posez les dés sur la carte, sous le gobelet. Personne n'a encore de jeton.
  line: le lancer caché et l'annonce, comme `3+5 54` ou `2+1 max`, ou bien `doute` ; après 66, un lancer raté s'écrit seul
  claimed: le nombre de jetons du joueur
  cup: un gobelet opaque
  ladder: Les annonces, de la pire à la meilleure
