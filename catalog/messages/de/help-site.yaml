use: "[SPIEL…]"
short: Die Galerie als Dateien für einen Webserver schreiben
long: "Schreibt die Galerie der genannten oder aller Spiele, mit Regeln, Bastelbögen und Buch, in allen Sprachen, auf A4 und Letter.\nDer Ordner funktioniert auf jedem Webserver und direkt von der Festplatte."
examples: "coffret site\ncoffret site goose snakes -o schule"
flag-output: der `ORDNER`, der geschrieben wird
wrote: "{n, plural, one {# Spiel} other {# Spiele}} in {folder} geschrieben. Öffne dort index.html oder kopiere den Ordner auf einen Webserver."
