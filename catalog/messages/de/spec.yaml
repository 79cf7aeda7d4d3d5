nearest: "{fault} Ist „{nearest}“ gemeint?"
known: "{fault} Möglich: {known}."
too-large: Die Datei ist größer als 1 MB.
too-many: Mit aufgelösten Aliasen enthält die Datei mehr als {limit} Werte.
too-deep: Hier sind mehr als {limit} Ebenen verschachtelt.
documents: Eine Datei enthält nur eine Beschreibung; die Zeile `---` muss weg.
syntax: Das ist kein gültiges YAML ({cause}). Prüfe die Einrückung und setze Text mit Doppelpunkt oder einem Zeichen am Anfang in Anführungszeichen.
odd-key: Ein Schlüssel muss ein einfaches Wort sein. Text, der mit einer Klammer beginnt, gehört in Anführungszeichen; vererbt wird mit `extends`.
twice: Der Schlüssel „{name}“ steht schon in Zeile {line}.
missing: Der Schlüssel „{name}“ fehlt.
unknown-key: Den Schlüssel „{name}“ gibt es hier nicht.
unknown-value: "„{name}“ ist hier nicht erlaubt."
want-value: Hier wird ein einzelner Wert gebraucht. Text, der mit einer Klammer oder Raute beginnt, gehört in Anführungszeichen.
want-list: Hier wird eine Liste gebraucht, etwa `[a, b]`.
want-keys: "Hier werden Schlüssel mit Werten gebraucht, in der Form `Schlüssel: Wert`."
want-items: Hier wird eine Liste mit {count} Werten gebraucht.
want-boolean: Hier gilt `true` oder `false`, nicht „{value}“.
want-integer: Hier wird eine ganze Zahl gebraucht, nicht „{value}“.
want-number: Hier wird eine Zahl gebraucht, nicht „{value}“.
too-low: "{value} ist zu klein; das Minimum ist {limit}."
too-high: "{value} ist zu groß; das Maximum ist {limit}."
tab: Diese Zeile ist mit einem Tabulator eingerückt. Ihre Ebene ist hier unklar; nimm Leerzeichen.
colon-space: "Nach einem Schlüssel stehen ein Doppelpunkt und ein Leerzeichen, wie in `age: 8`."
curly: "Typografische Anführungszeichen halten keinen Text zusammen. Setze ihn in gerade: \"…\"."
second-colon: Diese Zeile hat einen zweiten Doppelpunkt. Setze den Text in gerade Anführungszeichen oder beginne für den nächsten Schlüssel eine neue Zeile.
title-line: "Diese Zeile hat nicht die Form `Schlüssel: Wert`. Ist sie eine Überschrift, setze `#` davor."
stray: "„{name}“ wird als Schlüssel ohne Wert gelesen. Setze in geschweiften Klammern einen Text mit Komma in Anführungszeichen und nach jedem Doppelpunkt ein Leerzeichen."
