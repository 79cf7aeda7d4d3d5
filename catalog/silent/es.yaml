title: El mudo
summary: Cuenta dos veces hasta seis con el dado, sin decir ni pío.
rules:
  aim: Sé el primero en escribir los números del 1 al 6 y luego tacharlos, en silencio.
  scoring: "Solo cuenta el número que necesitas: primero el 1, luego el 2, y así hasta el 6. Ve escribiéndolos. Después sácalos otra vez en el mismo orden para tacharlos. Son doce pasos."
  silence: Quien habla, en cualquier momento, pierde todos sus pasos y vuelve a necesitar un 1. No pierde el turno.
  end: El primero en tachar el 6 gana al instante, y ya puede celebrarlo.
captions:
  example: Ana logra dos pasos, grita de alegría y vuelve al principio.
words:
  line: "el número que sale; una línea como `Pablo: habla`, siempre con el nombre, puede ir en cualquier momento"
  claimed: el número de pasos logrados, de 0 a 12
  ssh: "¡Chis!"
