use: "[SPIEL…]"
short: Die Lösungen der Aufgaben drucken
long: "Löst die Streichholzrätsel, auch deine eigenen, und zeichnet, was aufgehoben und was gelegt wird.\nMit --option puzzle=N wird nur diese Aufgabe verraten."
examples: "coffret solutions\ncoffret solutions --option puzzle=7 --ink mono\ncoffret solutions --format svg"
flag-format: pdf, oder svg für eine Zeichnung mit den Seiten untereinander
wrote: "{file}: die Lösungen, auf {n, plural, one {# Seite} other {# Seiten}} {paper}."
