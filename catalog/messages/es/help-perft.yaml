use: JUEGO PROFUNDIDAD
short: Contar las secuencias de jugadas de cierta longitud
long: "Cuenta las secuencias de jugadas, para comparar las reglas con cifras publicadas. Dos caminos a la misma\nposición en una jugada cuentan una vez, un pase forzoso es una jugada y una partida acabada no tiene ninguna."
examples: "coffret perft checkers 9\ncoffret perft draughts-international 6 --position W:W6-10:B41-45"
