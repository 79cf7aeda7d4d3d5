use: JUEGO
short: Mostrar las reglas de un juego
long: Muestra las reglas completas de un juego en el terminal. Los diagramas están en book y en kit.
examples: "coffret rules goose --lang es\ncoffret rules draughts-old-german --option king=flying"
flag-ids: mostrar el identificador con que los veredictos citan cada regla
