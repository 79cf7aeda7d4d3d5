no-game: Das Spiel „{name}“ gibt es nicht.
no-file: In {folder}/ gibt es kein „{name}“.
id-taken: "„{name}“ ist die Kennung eines eingebauten Spiels. Nenne deines anders und schreib `extends: {name}` hinein."
cycle: "`extends` bildet einen Kreis: {chain}. Lass eines davon von etwas anderem erben."
option-form: Eine Option hat die Form NAME=WERT, etwa `rounds=3`, nicht „{text}“.
no-option: Dieses Spiel hat keine Option „{name}“.
option-range: Diese Option verlangt eine ganze Zahl von {min} bis {max}.
players-order: "`max` ist kleiner als `min`."
players: "{game} ist für {fixed, select, yes {} other {{min} bis }}{max, plural, one {# Person} other {# Personen}}, nicht für {n}."
players-listed: "{game} ist für {numbers} Personen, nicht für {n}."
no-text: Der Text `{key}` fehlt in der Sprache „{language}“. Ergänze ihn dort.
player: Spieler {n}
the-player: "Spieler {n}"
the-side: "{side}"
of-side: "der Seite {side}"
piece: "{piece} {whose}"
titled: "„{title}“"
diagram-legal: Dieses Diagramm ist als verboten markiert, aber seine Züge sind erlaubt. Ändere den letzten Zug oder entferne `forbidden`.
diagram-area: "Breite und Höhe von `area` müssen mindestens {mm} mm betragen."
diagram-illegal: In diesem Diagramm verstößt „{turn}“ gegen die Regel `{rule}`.
not-a-file: Das ist keine gewöhnliche Datei, oder es ist ein Link, der aus dem Ordner führt. Leg die Datei selbst hierher.
no-description: "Diese Datei ist leer oder enthält keine Schlüssel. Eine Beschreibung beginnt mit einer Zeile wie `extends: goose`."
long-text: Der Text ist zu lang. Mit ausgeschriebenen Platzhaltern hat ein Absatz höchstens {one} Bytes und ein Spiel {all}.
long-title: Ein Titel hat höchstens {limit} Bytes.
diagram-differs: Seine Züge bewirken jetzt etwas anderes, als die Bildunterschrift sagt.
long-id: "Dieser Name ist zu lang: Eine Kennung hat höchstens {limit} Zeichen."
long-chain: "Die Kette der `extends` ab „{name}“ ist zu lang: Sie darf höchstens {limit} Glieder haben."
word-cycle: "Diese Wörter bilden einen Kreis: {chain}. Ein Wort kann kein anderes enthalten; schreib seinen Text aus."
word-in-word: "Das Wort „{outer}“ enthält das Wort „{name}“. Ein Wort kann kein anderes enthalten; schreib seinen Text aus."
not-beside: "Neben dieser Beschreibung gibt es keine Datei „{file}“. Sie muss im Ordner deiner Spiele liegen."
long-name: "„{text}“ ist zu lang: höchstens {max} Zeichen."
same-name: "Zwei Mitspielende heißen „{name}“. Unterscheide sie durch einen weiteren Buchstaben."
person-side: "{name} ({side})"
side-words: "{side}"
