interrupted: Interrumpido.
arguments: "Esta orden se escribe: {usage}\nPor ejemplo:\n{examples}"
flag-lang: "el idioma: {known}"
flag-games: una `CARPETA` con tus propios juegos
flag-players: el número `N` de jugadores
flag-option: una opción del juego, como `NOMBRE=VALOR`; se puede repetir
