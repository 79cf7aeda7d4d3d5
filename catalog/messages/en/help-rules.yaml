use: GAME
short: Show a game's rules
long: Shows a game's complete rules in the terminal. For the diagrams, use book or kit.
examples: "coffret rules goose\ncoffret rules draughts-old-german --option king=flying"
flag-ids: show the id by which verdicts name each rule
