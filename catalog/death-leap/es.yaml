title: El salto mortal
summary: El total se acerca al borde del abismo. ¿A quién le tocará saltar?
rules:
  aim: Sé el único que no cae al abismo.
  turn-order: El primer jugador anuncia el primer abismo; tras cada anuncio tira el siguiente, y el turno pasa a la izquierda. Quien ha caído ya no juega.
  chasm: Antes de tirar, el abismo se anuncia con un número del {nearest} al {farthest}. Abarca ese número y los {width} siguientes.
  scoring: Todas las tiradas se suman a un total común, que empieza en 0. Si la tuya lo deja en el abismo, caes y quedas fuera, y esa tirada no se suma. Si lo llevas más allá, anuncias un nuevo abismo y el total vuelve a empezar.
  end: Gana el último jugador que no ha caído.
captions:
  example: El abismo va del 45 al 52. Luis cae en el 52; Eva salta del 44 al 53.
words:
  prepare: En el camino de números, una ficha marca el total y otras dos los bordes del abismo.
  line: un número solo como `45` para anunciar el abismo, o una tirada como `6+4`
  claimed: el total al que llegó la última tirada del jugador, aunque sea en el abismo
  chasm: Abismo
  from-to: El abismo empieza entre {nearest} y {farthest}
