title: La famille Dupont
summary: D'abord Monsieur, puis Madame, puis autant d'enfants que le dé en voudra.
rules:
  aim: Réunir la famille qui a le plus d'enfants.
  throw: "Lancez une fois par tour : trois dés au début, deux quand vous avez Monsieur, un seul quand vous avez aussi Madame."
  children: "Seul un joueur qui a déjà des enfants peut passer. À chaque tour, il choisit : passer, ou lancer un dé, qui devient son nombre d'enfants, même s'il est plus petit."
  scoring: Un 1 fait venir Monsieur. Un 2 fait venir Madame, à condition qu'il soit déjà là ou arrive dans le même lancer. Le dé qui reste à côté d'elle donne le nombre d'enfants.
  end: La partie s'arrête dès que tout le monde a des enfants, et la plus grande famille gagne. Les ex æquo lancent chacun un dé pour les cousins, dans l'ordre du jeu, jusqu'à ce que l'un d'eux soit en tête.
captions:
  example: Anne réussit la meilleure famille d'un coup. Le premier 2 de Paul arrive trop tôt pour compter.
words:
  line: les dés, par exemple `1+2+6`, ou `passe` ; un lancer pour les cousins a sa propre ligne
  claimed: le nombre d'enfants du joueur
  father: Monsieur
  mother: Madame
  offspring: Enfants
  cousins: Cousins
