use: "[-o ARCHIVO]"
short: Escribir el esquema JSON de las descripciones, para editores
long: Con él, un editor completa y explica las claves del YAML de un juego. La orden new lo deja junto al juego.
examples: coffret schema -o juegos/coffret.schema.json
output: el `ARCHIVO` que se escribe, en vez de la salida estándar
