no-cell: Das Brett hat kein Feld „{name}“.
twice: Zwei Felder heißen „{name}“.
too-many: Ein Brett hat höchstens {limit} Felder.
empty: Dieses Brett hat keine Felder.
