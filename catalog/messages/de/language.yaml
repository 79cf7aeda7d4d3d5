name: Deutsch
decimal: ","
and: "{first} und {last}"
or: "{first} oder {last}"
unknown: Die Sprache „{code}“ gibt es nicht. Möglich sind {known}.
braces: Die geschweiften Klammern in diesem Text passen nicht zusammen.
placeholder: Den Platzhalter „{name}“ gibt es nicht.
choice: Eine Auswahl ist ein `select` oder der `plural` einer Zahl und braucht einen Fall je Wert oder den Fall `other`.
