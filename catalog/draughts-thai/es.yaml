title: Damas tailandesas
summary: Una partida rápida con pocas fichas, donde la dama vuela pero se para justo detrás de su presa.
differs:
  - Se juega como a las damas, pero con {men} fichas cada uno, en dos filas. Empiezan las negras.
  - La dama vuela por las diagonales libres y come desde lejos, pero cae justo detrás de la ficha que salta.
  - Quita cada ficha en cuanto la saltes. La dama puede incluso dar media vuelta para comer otra.
rules:
  king-capture: "{range, select, flying {La dama come desde lejos, {king-jumps}: salta una sola ficha contraria cada vez{landing, select, next {} any { y cae en la casilla vacía que quieras, más allá en la misma línea} other { y cae en una casilla vacía, más allá en la misma línea}}.} other {La dama come saltando una ficha contraria que tenga al lado, {king-jumps}.}}"
tip: Siempre sabes dónde caerá la dama rival. Ofrécele una ficha y ten otra vigilando esa casilla.
