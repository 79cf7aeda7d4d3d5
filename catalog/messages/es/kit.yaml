cover: portada
spare-card: "¡Dibuja tú!"
gift-for: Para
gift-from: De
rules: reglas
pieces: piezas
cards: cartas
dice: "{n, plural, one {dado} other {dados}}"
bands: bandas
moves: hoja de jugadas
moves-check: Copia esta hoja en un archivo de texto y `coffret check ARCHIVO` te dirá si todas las jugadas valían.
caption: "{sided, select, yes {{side}: } other {}}{copies, plural, =1 {} other {# × }}{pieces}{spares, plural, =0 {} other { + # de repuesto}}"
print: Imprime {n, plural, one {# hoja} other {# hojas}} {paper} al 100 %
print-how: "(tamaño real), {all, select, yes {a doble cara, borde largo} other {a una cara{duplex, select, yes { salvo las páginas {pages} (doble cara, borde largo)} other {}}}}{thick, select, yes {, mejor en papel grueso} other {}}: {parts}.{copies, plural, =1 {} other { Salen # copias.}}"
part-pages: "{part} p.\u00a0{pages}"
needs: También necesitas
time: "Unos {n} minutos de montaje{each, select, yes { por juego} other {}}."
bottle-tops: "{n, plural, one {# chapa} other {# chapas}} de {mm} mm"
own-pieces: "tus propias piezas{stack, select, yes { apilables} other {}}{backs, select, yes { (marca una cara de cada una)} other {}}"
scissors: tijeras
glue: pegamento
toothpick: un palillo
step: "{steps, plural, =1 {Montaje:} other {{n}.}}"
step-aid: "Recorta la hoja «{name}»."
step-board: "Recorta el {mat, select, yes {tapete} other {tablero}}. Pegado en cartón dura más."
step-tiles: Recorta las {n} partes del tablero con sus pestañas. {n, plural, =2 {Pega una sobre la pestaña de la otra} other {Pega cada una sobre la pestaña con su número}}, de modo que coincidan las marcas redondas.
step-cut: Separa las piezas planas por las líneas continuas. Déjalas cuadradas o redondéalas.
step-fold-over: Recorta cada fila doble, dóblala por la línea discontinua y pégala. Solo después separa las piezas.
step-thick: "Recorta {strips, plural, one {la tira} other {las # tiras}}. Dobla {strips, plural, one {la tira} other {cada una}} sobre el borde de un cartón, pega las dos caras y corta las piezas."
step-caps: "Recorta los círculos y pega cada uno sobre una chapa."
step-caps-both: "Recorta los círculos. De cada par, pega uno sobre una chapa y el otro dentro."
step-stand: "Recorta y dobla {strips, plural, one {la tira} other {las # tiras}} por la mitad. Pega {figures, plural, one {cada figura y abre su base} other {las figuras, pero no las bases. Sepáralas y abre las bases}}."
step-cone: "Corta cada rueda en cuatro y quita las puntas. Dobla cada sombrero en plano, pega la pestaña por dentro y ábrelo."
step-leaf: "{others, select, yes {Separa antes las demás piezas. } other {}}Dobla cada hoja de cartas por la línea discontinua y pégala. Solo después recorta las cartas por las líneas."
step-casket: "Recorta la caja, dóblala con los dibujos fuera y pega las pestañas dentro."
step-tray: "Dobla y pega la caja."
step-envelope: "Dobla y pega el sobre."
step-sleeve: "Enrolla y pega la funda."
step-cube: "Recorta {cubes, plural, one {el} other {cada}} dado, dóblalo y pega las pestañas por dentro. {plain, select, yes {También valen dados de verdad} other {O usa unos de verdad: {dice}}}."
step-pyramid: Recorta cada dado piramidal, dóblalo y pega las pestañas por dentro. Una punta marcada arriba vale 1. También valen monedas.
step-spinner: Recorta la peonza y clava un palillo en el centro. Cuenta el lado sobre el que se para.
step-band: "Colorea con rotulador el centro de cada brocheta, como su banda. O pega las bandas, primero el borde punteado."
warning: Cuidado.
warning-small: "Piezas pequeñas: no aptas para menores de 3 años."
warning-skewers: "{skewers, select, yes {Las brochetas} other {Los palillos}} pinchan: un adulto les quita la punta y se queda cerca."
warning-matches: Usa solo cerillas gastadas o sin cabeza.
too-small: "Las casillas de {game} serían demasiado pequeñas para jugar. El mínimo es --cell {cell}mm{size, plural, =0 {} other {, o --size #cm}}."
too-large: "{game} ocuparía más de {max} hojas. Con --cell {cell}mm{size, plural, =0 {} other { o --size #cm}} sí se puede."
too-many: "{game} ocuparía más de {max} hojas. Pide menos copias o un papel más grande."
copies: El número de copias debe estar entre 1 y {max}.
size: "«{text}» no es un tamaño. Indica large, compact o una longitud como 40cm."
other-size: "También lo hay en tamaño {size, select, large {grande} other {compacto}}, en {n, plural, one {# hoja} other {# hojas}}, con {cards, select, yes {cartas} other {casillas}} de {mm} mm: elige «{size, select, large {Grande} other {Compacto}}» al crear el PDF."
more-players: "Este material alcanza para {n, plural, one {# jugador} other {# jugadores}}. Para más, elige el número de jugadores al crear el PDF."
size-or-cell: Indica --size o --cell, no ambos.
no-board: "{game} no tiene tablero. «coffret kit {id}» imprime todo lo necesario."
finish: "No hay piezas «{text}». Indica flat, thick, caps o none."
own-only: "Con --pieces none, no queda ninguna pieza que imprimir para {game}."
no-pieces: "{game} no tiene piezas. «coffret kit {id}» imprime todo lo necesario."
title: "{game}: {part}"
calibration: Mide tu impresora
calibration-print: Imprime esta hoja al 100 % (tamaño real), a doble cara, por el borde largo.
calibration-scale: "Mide las escalas A y B con una regla: deben medir {n} mm. Si A mide 97 y B 98,5, añade `--measured 97x98.5` al imprimir un juego."
calibration-drift: Pon la hoja al trasluz, con esta cara hacia ti. Busca en C y en D el trazo que coincide con la línea del reverso. Si lees 1.5 y -2, añade `--drift 1.5x-2` al imprimir con `--duplex`.
set: Juego {n}
sets: "{sets} juegos numerados."
sets-where: "El juego 1 está en p.\u00a0{first}. {sets, plural, =2 {El juego 2, igual, está} other {Los demás siguen en el mismo orden, hasta el juego #,}} en p.\u00a0{last}."
too-many-sets: "{game}: {sets} juegos ocuparían {n} hojas, y un archivo admite {max} como mucho. Imprime --copies {most} cada vez, o usa un papel más grande."
rule-card: tarjeta de reglas
answers: soluciones
envelope-name: sobre
tray-name: caja
sleeve-name: funda
sleeve: "Una funda para los palillos: enróllala sin apretar y pega el extremo sobre los puntos."
envelope: "Un sobre para las piezas: dobla las pestañas hacia atrás y pega encima la solapa grande."
step-duplex: Imprime las piezas de dos caras a doble cara, por el borde largo. Sepáralas por las líneas del anverso.
tray: "Una caja para las piezas: levanta los lados y pega las pestañas por fuera."
step-matches: Separa las cerillas de papel, salvo que juegues con cerillas de verdad.
too-wide: "Las casillas de {game} serían demasiado grandes. El máximo es --cell {cell}mm{size, plural, =0 {} other {, o --size #cm}}."
mat-size: El tablero de {game} no puede tener ese tamaño. Elige entre --size {min}cm y --size {max}cm.
step-cards: Separa las tarjetas de los jugadores y da una a cada uno.
step-mats: Recorta los tapetes de los jugadores y da uno a cada uno.
between-parts: "; "
cardboard: "cartón de un paquete"
coins: "{n, plural, one {# moneda} other {# monedas}}"
coins-reading: cara vale 1
dice-reading: "lee {throws} como {face}"
dice-choice: "No hay dados «{text}». Indica paper o none."
own-dice-only: "Con --dice none, no quedan piezas que imprimir para {game}."
casket-name: "cajita"
casket: "Una cajita para las piezas: dóblala con los dibujos fuera y pega las pestañas dentro."
