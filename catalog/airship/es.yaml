title: El dirigible
summary: Las fichas suben a bordo y vuelven a bajar, pero la barquilla no devuelve ninguna.
rules:
  aim: Sé el último al que le queden fichas.
  scoring: "Del 1 al 5, mira ese compartimento: si está vacío, pon una ficha tuya; si tiene una, tómala. Con un 6, echa una ficha a la barquilla, donde se queda por muy llena que esté."
  end: Quedas fuera en cuanto pierdes tu última ficha. El único que queda gana y se lleva lo que haya en la barquilla.
captions:
  picture: Cinco compartimentos, y la barquilla para los seises.
  example: Ana pone una ficha en el compartimento 1, y Luis la saca enseguida.
words:
  prepare: Pon el dirigible vacío en la mesa y da {tokens} fichas a cada uno.
  claimed: el número de fichas del jugador; las del ganador incluyen la barquilla
  gondola: Barquilla
