title: Damas internacionales
summary: El juego de los torneos, donde hay que capturar lo más posible y las trampas vienen de lejos.
notes:
  tournament: En un torneo se pueden reclamar tablas si las jugadas se repiten; seguir jugando no es una falta.
