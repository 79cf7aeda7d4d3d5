title: International draughts
summary: The tournament game, where you must take as many pieces as you can, and traps run deep.
notes:
  tournament: In a tournament a player may claim a draw after repeated moves; playing on is not a fault.
