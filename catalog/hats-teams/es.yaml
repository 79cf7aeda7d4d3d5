title: Sombreros por equipos
summary: "Dos contra dos: atrapa los sombreros del otro equipo y rescata los de tu compañero."
differs:
  - Se juega como al Juego de los sombreros, pero dos contra dos.
  - Los compañeros se sientan frente a frente. Comparten casilla y nunca se atrapan.
  - Si llevas a tu refugio un sombrero preso de tu compañero, vuelve libre al suyo.
  - >-
    La partida acaba cuando un equipo se queda sin sombreros libres.{winner, select, prisoners { Los compañeros suman
    sus prisioneros.} other { Gana el otro.}}
tip: "Quédate a pocas casillas de tu compañero: quien lo atrape se pondrá a tu alcance."
captions:
  home: El verde trae al rojo y libera al verde que este había atrapado.
  cover: Con un 3, el sombrero verde atrapa al rojo.
tells:
  board: >-
    Las casas son los refugios: los prisioneros que traigas van a la jaula.
    Los sombreros de una pareja llevan la misma insignia: un sol o una luna.
