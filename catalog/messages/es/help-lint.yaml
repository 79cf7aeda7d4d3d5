use: "[CARPETA]"
short: Encontrar los errores de tus propios juegos
long: "Señala cada error de una carpeta de descripciones, o de un archivo, con su línea y su columna. Si no\nindicas nada, revisa la carpeta de --games, o si no los juegos incluidos.\nEl código de salida es 0 sin errores (avisos aparte), 1 con errores y 2 si no se pudo revisar ningún juego."
examples: "coffret lint juegos\ncoffret lint juegos/excursion.yaml"
json: una línea de JSON por hallazgo
