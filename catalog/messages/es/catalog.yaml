no-game: No existe el juego «{name}».
no-file: No hay ningún «{name}» en {folder}/.
id-taken: "«{name}» es el identificador de un juego incluido. Ponle otro nombre al tuyo y escribe en él `extends: {name}`."
cycle: "`extends` no termina nunca: {chain}."
option-form: Una opción se escribe NOMBRE=VALOR, como `rounds=3`, no «{text}».
no-option: Este juego no tiene la opción «{name}».
option-range: Esta opción admite un número entero de {min} a {max}.
players-order: "`max` es menor que `min`."
players: "{game} es para {fixed, select, yes {} other {{min} a }}{max, plural, one {# jugador} other {# jugadores}}, no para {n}."
no-text: Falta el texto `{key}` en el idioma «{language}».
player: Jugador {n}
diagram-legal: Este diagrama está marcado como prohibido, pero sus jugadas son válidas.
diagram-illegal: En este diagrama, «{turn}» incumple la regla `{rule}`.
