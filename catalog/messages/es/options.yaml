name-blocked: Jugador bloqueado
name-camps: Campos
name-colours: Colores por jugador
name-ending: Final
name-entry: Casilla de entrada
name-filled: Campo de llegada
name-king: Dama
name-overshoot: Puntos de más
name-pairs: Parejas
name-partial: Parte de una fila
name-pieces: Fichas
name-puzzle: Acertijo
name-rounds: Rondas
name-scoring: Puntuación
name-seats: Puestos
name-seven: Apuesta al 7
name-size: Casillas de lado
name-tokens: Fichas
name-win: Victoria
value-apart: separados
value-bounce: se retrocede
value-defensive: defensivo
value-flying: voladora
value-full: lleno
value-gold: sombrero dorado
value-loses: pierde
value-lost: se pierde
value-no: "no"
value-offensive: ofensivo
value-opposite: enfrentados
value-own: fichas propias
value-points: puntos
value-prisoners: prisioneros
value-short: corta
value-stay: no se mueve
value-stays: se queda
value-tokens: fichas
value-wins: gana
value-yes: sí
