title: Juego de los sombreros
aliases: [Sombreros]
summary: Cubre a los demás con tu sombrero y corre al refugio antes de que te cubran a ti.
notes:
  comeback: >-
    {winner, select, prisoners {Puedes ganar aunque no te queden sombreros libres: los prisioneros de tu refugio siguen
    contando.} other {}}
  spokes: Los radios están abiertos a todos los colores.
options:
  ending: Con `offensive` gana quien tiene más prisioneros; con `defensive`, el último con un sombrero libre.
  seats: El color (en inglés) o la letra de cada jugador, por orden de juego, por ejemplo `green yellow blue red`.
captions:
  start: Cada sombrero empieza en su refugio.
  ways: Todo lo que Verde puede hacer con un 3.
  cover: Con un 3, Verde atrapa el sombrero de la 7.
  home: "Un 5: tres pasos para entrar con un prisionero y dos para salir."
