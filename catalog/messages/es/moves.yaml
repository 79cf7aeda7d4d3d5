unlisted: Las jugadas de {game} no se pueden listar.
no-dice: En {game} no hay tiradas; quita --throw.
need-throw: "Las jugadas de {game} dependen de los dados. Indícalos con --throw, escritos como en este turno: `{example}`."
bad-throw: No se pueden listar las jugadas. {cause}
none: No hay ninguna jugada.
no-perft: "{game} depende del azar o de la destreza, así que no se pueden contar sus jugadas."
depth: La profundidad es un número de 0 a {limit}.
