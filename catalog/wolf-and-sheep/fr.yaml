title: Le loup et les moutons
aliases: [Loup et moutons]
summary: Quatre moutons se serrent les coudes pour coincer un loup rusé, à qui une seule brèche suffit.
captions:
  setup: "Tout est prêt : ce loup a choisi d8."
  flock: Un mouton a deux chemins.
  lone: Le loup en a quatre.
  caught: "Ce pas enferme le loup : les moutons gagnent."
