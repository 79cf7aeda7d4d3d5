title: The Dupont family
summary: First Mr Dupont, then Mrs Dupont, then as many children as the die will bring.
rules:
  aim: Gather the family with the most children.
  throw: "Throw once per turn: three dice at first, two once you have Mr Dupont, and one once you have Mrs Dupont too."
  children: "Only a player who already has children may pass. Choose anew at each turn: pass, or throw one die, which becomes your number of children, for better or worse."
  scoring: A 1 brings Mr Dupont. A 2 brings Mrs Dupont, but only if he is there already or comes in the same throw. The die left beside her gives the number of children.
  end: The game ends as soon as everyone has children, and the largest family wins. Players who tie for the most throw one die each for cousins, in playing order, until one of them leads.
captions:
  example: Anna gets the best family in one throw. Ben's first 2 comes too early to count.
words:
  line: the dice, such as `1+2+6`, or `pass`; a throw for cousins has its own line
  claimed: the player's number of children
  father: Mr Dupont
  mother: Mrs Dupont
  offspring: Children
  cousins: Cousins
