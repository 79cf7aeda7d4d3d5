title: Damas alemanas antiguas
aliases: [Damas góticas]
summary: Todas las casillas cuentan, y un peón puede atacar en cinco direcciones.
options:
  king: Con `short`, la dama se mueve una casilla; con `flying`, tan lejos como quiera, y captura desde lejos.
captions:
  capture: Tres de las cinco formas de capturar
