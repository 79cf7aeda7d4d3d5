no-game: No existe el juego «{name}».
no-file: No hay ningún «{name}» en {folder}/.
id-taken: "«{name}» es el identificador de un juego incluido. Ponle otro nombre al tuyo y escribe en él `extends: {name}`."
cycle: "`extends` forma un ciclo: {chain}. Haz que uno de ellos herede de otra cosa."
option-form: Una opción se escribe NOMBRE=VALOR, como `rounds=3`, no «{text}».
no-option: Este juego no tiene la opción «{name}».
option-range: Esta opción admite un número entero de {min} a {max}.
players-order: "`max` es menor que `min`."
players: "{game} admite {fixed, select, yes {} other {de {min} a }}{max, plural, one {# jugador} other {# jugadores}}, no {n}."
players-listed: "{game} admite {numbers} jugadores, no {n}."
no-text: Falta el texto `{key}` en el idioma «{language}». Añádelo ahí.
player: Jugador {n}
the-player: "el jugador {n}"
the-side: "el bando {side}"
of-side: "del bando {side}"
piece: "{piece} {whose}"
titled: "«{title}»"
diagram-legal: Este diagrama está marcado como prohibido, pero sus jugadas son legales. Cambia la última jugada o quita `forbidden`.
diagram-area: "El ancho y el alto de `area` deben ser de {mm} mm o más."
diagram-illegal: En este diagrama, «{turn}» incumple la regla `{rule}`.
not-a-file: No es un archivo normal, o es un enlace que sale de la carpeta. Pon aquí el archivo mismo.
no-description: "Este archivo está vacío o no contiene claves. Una descripción empieza con una línea como `extends: goose`."
long-text: El texto es demasiado largo. Con sus variables sustituidas, un párrafo tiene como mucho {one} bytes, y un juego {all}.
long-title: Un título tiene como mucho {limit} bytes.
diagram-differs: Sus jugadas hacen ahora algo distinto de lo que dice su pie.
long-id: "Este nombre es demasiado largo: un identificador tiene como máximo {limit} caracteres."
long-chain: "La cadena de `extends` que parte de «{name}» es demasiado larga: puede tener {limit} eslabones como máximo."
word-cycle: "Estas palabras forman un ciclo: {chain}. Una palabra no puede contener otra: escribe su texto completo."
word-in-word: "La palabra «{outer}» contiene la palabra «{name}». Una palabra no puede contener otra: escribe su texto completo."
not-beside: "No hay ningún archivo «{file}» junto a esta descripción. Debe estar dentro de la carpeta de tus juegos."
long-name: "«{text}» es demasiado largo: como máximo {max} caracteres."
same-name: "Dos jugadores se llaman «{name}». Añade una inicial para distinguirlos."
person-side: "{name} ({side})"
side-words: "{side, select, Rojo {roja rojo rojas} Amarillo {amarilla amarillo amarillas} Verde {verde} Azul {azul} Blancas {blancas blanca} Negras {negras negra} other {{side}}}"
