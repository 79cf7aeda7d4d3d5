interrupted: Interrupted.
arguments: "This command is written: {usage}\nFor example:\n{examples}"
flag-lang: "the language: {known}"
flag-games: a `FOLDER` of your own games
flag-players: the number of players, `N`
flag-option: an option of the game, as `NAME=VALUE`; may be repeated
