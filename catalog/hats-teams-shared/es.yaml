title: Sombreros compartidos
summary: Dos contra dos, y cada tirada sirve para cualquier sombrero de tu equipo.
notes:
  whose: Los prisioneros cuentan para el color que los tiene, tire quien tire.
