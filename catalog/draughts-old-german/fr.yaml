title: Ancien jeu de dames allemand
aliases: [Dames gothiques]
summary: Toutes les cases servent, et un pion peut frapper dans cinq directions.
options:
  king: Avec `short`, la dame se déplace d'une case ; avec `flying`, aussi loin qu'elle veut, et elle prend de loin.
captions:
  capture: Trois des cinq façons de prendre
