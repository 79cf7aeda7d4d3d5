title: Pachisi de sombreros
summary: Al sombrero atrapado se lo llevan, salvo que un amigo lo alcance y lo libere.
differs:
  - Se juega como al Pachisi, pero con sombreros que se llevan a sus prisioneros.
  - Todos empiezan en su palacio. Sin sombreros libres en la pista, tienes {tries} intentos para sacar un {enter}.
  - "No hay barreras: tus sombreros comparten cualquier casilla de la pista, también la salida."
  - >-
    Tapa los sombreros que atrapes y llévalos hasta la última casilla segura antes de tu pasillo. Desde allí vuelven a
    su palacio.
  - Si atrapas una pila, tus sombreros que iban en ella vuelven enseguida a tu palacio.
tip: "Atrapa al principio de tu vuelta: cuanto más pasees a un prisionero, más tiempo estará fuera de la carrera."
captions:
  palace: Todos los sombreros rojos esperan en su palacio.
  rescue: Con un 3, el rojo atrapa al amarillo y libera al rojo que iba debajo.
notes:
  gate: Sueltas a tus prisioneros en la sombrilla de tu color.
