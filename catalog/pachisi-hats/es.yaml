title: Pachisi de sombreros
summary: Al sombrero atrapado se lo llevan, salvo que un amigo lo alcance y lo libere.
captions:
  rescue: Con un 3, Rojo atrapa a Amarillo y el sombrero rojo de debajo vuelve al campamento.
