unlisted: Las jugadas de {game} no se pueden listar.
no-dice: En {game} no hay tiradas; quita --throw.
need-throw: Las jugadas de {game} dependen de los dados. Indica la tirada, como --throw 4 o --throw 3+5.
bad-throw: No se pueden listar las jugadas. {cause}
none: No hay ninguna jugada.
no-perft: "{game} depende del azar o de la destreza, así que no se pueden contar sus jugadas."
depth: La profundidad es un número de 0 a {limit}.
