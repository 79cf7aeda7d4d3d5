title: Der nackte Spatz
summary: Jeder Wurf ist ein Geschenk für den Nachbarn, und die 1 ein ziemlich gemeines.
rules:
  aim: Lass dir mehr Punkte schenken als alle anderen.
  scoring: "Dein Wurf wird dem nächsten Spieler gutgeschrieben, nie dir selbst. Die 1 ist der nackte Spatz: Dann bekommt er nichts und verliert einen Punkt, auch unter null."
captions:
  example: Anna schenkt Ben 4 Punkte und bekommt dafür einen Spatzen.
words:
  claimed: den eigenen Stand des Werfers, nicht den des Nachbarn
