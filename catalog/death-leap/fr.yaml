title: Le saut de la mort
summary: Le total avance jusqu'au bord du gouffre. Qui devra sauter ?
rules:
  aim: Être le seul à ne pas tomber dans le gouffre.
  turn-order: Le premier joueur annonce le premier gouffre ; après chaque annonce, c'est le suivant qui lance, puis le tour passe à gauche. Qui est tombé ne joue plus.
  chasm: Avant de lancer, on annonce le gouffre par un nombre de {nearest} à {farthest}. Il couvre ce nombre et les {width} suivants.
  scoring: Tous les lancers s'ajoutent à un total commun, qui part de 0. Si le vôtre l'amène dans le gouffre, vous êtes éliminé et ce lancer n'est pas ajouté. Si vous l'amenez au-delà, vous annoncez un nouveau gouffre et le total repart de 0.
  end: Le dernier joueur à ne pas être tombé gagne.
captions:
  example: Le gouffre va de 45 à 52. Paul tombe sur 52 ; Zoé saute de 44 à 53.
words:
  prepare: Sur le chemin des nombres, un jeton marque le total et deux autres les bords du gouffre.
  line: un nombre seul comme `45` pour annoncer le gouffre, ou un lancer comme `6+4`
  claimed: le total atteint par le dernier lancer du joueur, même dans le gouffre
  chasm: Gouffre
  from-to: Le gouffre commence entre {nearest} et {farthest}
