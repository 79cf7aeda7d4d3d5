rules:
  aim: Retenez où se cachent les images, et ramassez plus de paires que les autres.
  setup: Mélangez les {cards} cartes et étalez-les face cachée, par rangées de {columns}, sans qu'elles se recouvrent.
  deck: >-
    Le jeu compte {pairs, plural, one {une image} other {# images}}, et chaque image figure sur deux cartes exactement.
  turn-order: >-
    On joue à tour de rôle dans le sens des aiguilles d'une montre{again, select, yes {, mais qui trouve une paire
    rejoue} other {}}. Décidez ensemble qui commence.
  turning: >-
    À votre tour, retournez deux des cartes de la table, l'une après l'autre. Tout le monde doit les voir. Interdit d'en
    regarder une troisième.
  pair: Si les deux images sont pareilles, vous gardez la paire, et ses places restent vides.
  same-card: "Deux cartes différentes sont recachées là où elles étaient : une place montre donc toujours la même image."
  end: >-
    La partie s'arrête quand la dernière paire est prise. Qui a le plus de paires gagne ; à égalité, on partage la
    victoire.
  claim: Le nombre après `=` doit être celui de vos paires. On peut l'omettre.
  notation: >-
    Notez chaque essai sur sa ligne, par deux places et leurs images : `1 chat 4 bateau`. Une image se nomme d'un seul
    mot, toujours le même. Une position comme `2:S1,0:T3,4:F1=chat` dit qui joue, les scores, les places vidées et les
    cartes vues. Les places sont numérotées dans le sens de la lecture et gardent leur numéro.
words:
  card: "{n, plural, one {# carte} other {# cartes}}"
  on-the-table: Cartes sur la table
  same-place: La place {place} est nommée deux fois.
  no-place: "Il n'y a pas de place {place} : elles vont de 1 à {cards}."
  gone: La carte de la place {place} est déjà gagnée.
  showed: La place {place} montrait « {picture} ».
  third-card: "« {picture} » a déjà été vu aux places {place} et {twin}."
  extra-picture: "« {picture} » ferait une image de trop."
