title: Hütchen-Pachisi
summary: Ein gefangener Hut wird verschleppt, außer ein Freund jagt hinterher und befreit ihn.
captions:
  rescue: Mit einer 3 fängt Rot Gelb, und der rote Hut darunter kehrt ins Lager zurück.
