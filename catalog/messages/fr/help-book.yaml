use: "[JEU…]"
short: Composer le livre des règles
long: "Compose le livre des règles des jeux nommés, ou de tous, avec sommaire, diagrammes et index.\nUne option s'applique aux jeux qui la proposent, et change leur texte."
examples: "coffret book --lang fr\ncoffret book goose snakes --booklet\ncoffret book --format html -o regles.html"
flag-booklet: deux pages par face, dans l'ordre voulu pour plier et agrafer
flag-format: "le `FORMAT` : pdf ou html"
