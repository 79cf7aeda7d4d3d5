title: El gorrión desplumado
summary: Cada tirada es un regalo para tu vecino, y el 1 es un regalo envenenado.
rules:
  aim: Recibe más puntos que nadie.
  scoring: "Tu tirada se suma al total del siguiente jugador, nunca al tuyo. El 1 es el gorrión desplumado: ese jugador no gana nada y pierde un punto, aunque baje de cero."
captions:
  example: Ana regala 4 puntos a Luis y recibe a cambio un gorrión.
words:
  claimed: el total de quien tira, no el de su vecino
