paper-unknown: Das Papier „{text}“ gibt es nicht. Gib {known} an oder seine Seiten, etwa 200x300mm.
paper-range: "Das Papier „{text}“ geht nicht: Es muss mindestens {w}x{h}mm groß sein, und keine Seite darf länger als {max}mm sein."
length: "„{text}“ ist keine Länge. Schreib zum Beispiel 20mm, 40cm oder 12in."
