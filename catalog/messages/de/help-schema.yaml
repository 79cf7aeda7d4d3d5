use: "[-o DATEI]"
short: Das JSON-Schema der Beschreibungen für Editoren schreiben
long: Damit ergänzt und erklärt ein Editor die Schlüssel im YAML eines Spiels. Der Befehl new legt es neben das Spiel.
examples: coffret schema -o spiele/coffret.schema.json
output: die `DATEI`, in die statt der Standardausgabe geschrieben wird
