title: Hats in common
summary: Two against two, and every throw may move any hat of your team.
notes:
  whose: Prisoners count for the colour that holds them, whoever threw the die.
