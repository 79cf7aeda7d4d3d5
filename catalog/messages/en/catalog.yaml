no-game: There is no game “{name}”.
no-file: There is no “{name}” in {folder}/.
id-taken: "“{name}” is the id of a built-in game. Give yours another name, and write `extends: {name}` in it."
cycle: "`extends` goes round in a cycle: {chain}. Let one of them extend something else."
option-form: An option is written NAME=VALUE, such as `rounds=3`, not “{text}”.
no-option: This game has no option “{name}”.
option-range: This option takes a whole number from {min} to {max}.
players-order: "`max` is less than `min`."
players: "{game} is for {fixed, select, yes {} other {{min} to }}{max, plural, one {# player} other {# players}}, not {n}."
players-listed: "{game} is for {numbers} players, not {n}."
no-text: The text `{key}` is missing in the language “{language}”. Write it there.
player: Player {n}
the-player: "player {n}"
the-side: "{side}"
of-side: "{side}"
piece: "{whose} {piece}"
titled: "“{title}”"
diagram-legal: This diagram is marked forbidden, but its turns are legal. Change the last turn, or remove `forbidden`.
diagram-area: "The `area` needs a width and a height of {mm} mm or more."
diagram-illegal: In this diagram, “{turn}” breaks the rule `{rule}`.
not-a-file: This is not an ordinary file, or it is a link that leads out of the folder. Put the file itself here.
no-description: "This file is empty, or holds no keys. A description begins with a line such as `extends: goose`."
long-text: The text is too long. With its placeholders written out, a paragraph has at most {one} bytes, and a game {all}.
long-title: A title has at most {limit} bytes.
diagram-differs: Its turns now do something other than its caption says.
long-id: "This name is too long: an id has at most {limit} characters."
long-chain: "The chain of `extends` from “{name}” is too long: it may have {limit} links at most."
word-cycle: "These words go round in a cycle: {chain}. A word cannot hold another, so write its text out."
word-in-word: "The word “{outer}” holds the word “{name}”. A word cannot hold another, so write its text out."
not-beside: "There is no file “{file}” beside this description. It must lie within the folder of your games."
long-name: "“{text}” is too long: the most is {max} characters."
same-name: "Two players are called “{name}”. Add an initial to tell them apart."
person-side: "{name} ({side})"
side-words: "{side}"
