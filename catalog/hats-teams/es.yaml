title: Sombreros por equipos
summary: "Dos contra dos: atrapa los sombreros del otro equipo y rescata los de tu compañero."
differs:
  - Se juega como al Juego de los sombreros, pero dos contra dos.
  - Los compañeros se sientan frente a frente. Comparten casilla y nunca se atrapan.
  - Si llevas a tu casa un sombrero preso de tu compañero, vuelve libre a la suya.
  - >-
    La partida acaba cuando un equipo se queda sin sombreros libres.{winner, select, prisoners { Los compañeros suman
    sus prisioneros.} other { Gana el otro.}}
tip: "Quédate a pocas casillas de tu compañero: quien lo atrape se pondrá a tu alcance."
captions:
  home: El rojo va a la jaula. El verde que llevaba preso queda libre.
  cover: Con un 3, el sombrero verde atrapa al rojo.
tells:
  board: >-
    Los sombreros de una pareja llevan la misma insignia: un sol o una luna.
