title: El número de la casa
summary: "Tres tiradas, tres cifras: ¿merece ese 4 las centenas?"
rules:
  aim: Forma el número de casa de tres cifras más alto.
  throw: En tu turno, tira el dado tres veces seguidas.
  place: "Antes de volver a tirar, escribe la cifra en un lugar aún vacío: centenas, decenas o unidades. Una cifra escrita ya no se mueve."
captions:
  example: Ana pone su 4 en las decenas (`4@10`) y reserva las centenas para un 6. Luis las gastó demasiado pronto.
words:
  line: cada tirada con su lugar, por ejemplo `4@10 6@100 2@1`
  claimed: el número de la casa
  game: Partida {n}
