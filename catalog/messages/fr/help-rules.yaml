use: JEU
short: Afficher les règles d'un jeu
long: Affiche les règles complètes d'un jeu dans le terminal. Les diagrammes sont dans book et dans kit.
examples: "coffret rules goose --lang fr\ncoffret rules draughts-old-german --option king=flying"
flag-ids: montrer l'identifiant sous lequel les verdicts citent chaque règle
