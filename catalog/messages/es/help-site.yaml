use: "[JUEGO…]"
short: Escribir la galería como archivos para un sitio web
long: "Escribe la galería de los juegos nombrados, o de todos, con sus reglas, sus kits y su libro, en todos los idiomas, en A4 y Letter.\nLa carpeta funciona en cualquier servidor web y directamente desde el disco."
examples: "coffret site\ncoffret site goose snakes -o escuela"
flag-output: la `CARPETA` que se escribe
wrote: "{n, plural, one {# juego escrito} other {# juegos escritos}} en {folder}. Abre allí index.html o copia la carpeta a un servidor web."
