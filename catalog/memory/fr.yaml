title: Jeu de mémoire
aliases: [Memory, Jeu des paires]
summary: Où était donc l'autre chat ? Le jeu où les plus petits battent les grands.
tip: "Avec les petits, nommez chaque image : « Le chat est dans le coin ! » Commencez par une carte inconnue : vous avez peut-être déjà vu sa jumelle."
tells:
  first-game: "{pairs, plural, =33 {Ne prenez que 6 paires, en 3 rangées de 4 cartes. Passez ensuite à 12 paires, en 4 rangées de 6.} other {}}"
leads:
  first-game: Première partie ?
labels:
  pairs: Paires
options:
  pairs: Le nombre de paires en jeu ; de 6 à 12 pour les plus jeunes.
captions:
  miss: "Un chat et un bateau : cachez-les de nouveau."
  pair: "Deux chats : gardez-les et rejouez !"
