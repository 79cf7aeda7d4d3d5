title: Pachisi de sombreros por equipos
summary: "Dos contra dos: mueve los sombreros de tu compañero, rescátalos y hasta llévalos a cuestas."
differs:
  - Se juega como al Pachisi de sombreros, pero dos contra dos.
  - Los compañeros se sientan frente a frente, nunca se atrapan y se liberan entre sí.
  - >-
    Saca o mueve sombreros de los dos colores. Solo tienes {tries} intentos si tu equipo no tiene ninguno libre en la
    pista.
  - >-
    Un sombrero puede llevarse de su casilla a otro de tu compañero, sin entrar en un pasillo ni pasarse el de ninguno
    de los dos.
  - Gana el primer equipo que mete todos sus sombreros.
tip: "Cae en la casilla de tu compañero siempre que puedas: una sola tirada moverá dos sombreros."
captions:
  lift: Con un 3, el rojo lleva al verde hasta una casilla segura.
