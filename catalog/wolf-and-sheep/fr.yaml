title: Le loup et les moutons
aliases: [Loup et moutons, Le renard et les chiens]
summary: Quatre moutons se serrent les coudes pour coincer un loup rusé, à qui une seule brèche suffit.
rules:
  setup: "{has-names, select, yes {} other {Choisissez vos rôles. }}Posez {the-flock} {flock-on-row, select, yes {sur les lits de paille, aux portes de l'enclos} other {en {flock-cells}}}. On suit les sentiers, de case en case."
  placing: "{lair, select, one {{^the-lone} part de {lair-cells}.} any {Avant le premier pas, {the-lone} s'installe sur la case libre de son choix.} other {Avant le premier pas, {the-lone} choisit sa case de départ : {lair-cells}.}}"
  end: "{^the-flock} gagnent quand {the-lone} ne peut plus bouger. {^the-lone} gagne en arrivant {goal-is-row, select, yes {sur un lit de paille} other {en {goal-cells}}}, ou quand {the-flock} ne peuvent plus avancer."
variants:
  from-the-wood: "{lair, select, any {Le loup part d'une souche du dernier rang, ce qui laisse aux moutons le temps de s'aligner.} other {}}"
  match: "{has-names, select, yes {} other {Jouez deux parties en changeant de camp. Si les moutons gagnent les deux, le loup qui a tenu le plus de coups est champion.}}"
labels:
  from-the-wood: Depuis le bois
  match: Le match
tip: Avec les moutons, avancez de front, comme une barrière sans trou. Avec le loup, partez de loin pour laisser sa chance à un débutant, puis rôdez tout près en guettant la brèche.
captions:
  setup: "Tout est prêt : ce loup part de loin."
  flock: Un mouton a deux pas possibles.
  lone: Le loup a quatre pas possibles.
  caught: "Ce pas enferme le loup : les moutons gagnent."
