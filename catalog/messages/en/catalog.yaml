no-game: There is no game “{name}”.
no-file: There is no “{name}” in {folder}/.
id-taken: "“{name}” is the id of a built-in game. Give yours another name, and write `extends: {name}` in it."
cycle: "`extends` never comes to an end: {chain}."
option-form: An option is written NAME=VALUE, such as `rounds=3`, not “{text}”.
no-option: This game has no option “{name}”.
option-range: This option takes a whole number from {min} to {max}.
players-order: "`max` is less than `min`."
players: "{game} is for {fixed, select, yes {} other {{min} to }}{max, plural, one {# player} other {# players}}, not {n}."
no-text: The text `{key}` is missing in the language “{language}”.
player: Player {n}
diagram-legal: This diagram is marked forbidden, but its turns are legal.
diagram-illegal: In this diagram, “{turn}” breaks the rule `{rule}`.
