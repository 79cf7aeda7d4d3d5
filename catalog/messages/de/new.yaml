bad-id: "„{name}“ kann keine ID sein. Nimm bis zu 64 Buchstaben von a bis z, Ziffern und Bindestriche; der Titel ist frei."
built-in: "„{name}“ ist die ID eines eingebauten Spiels. Wähle eine andere, etwa mein-{name}."
exists: "{file} gibt es schon, und es bleibt, wie es ist. Wähle eine andere ID."
no-parent: Gib an, welches Spiel das Vorbild ist, wie in `coffret new {name} --from goose`. `coffret list` zeigt alle.
done: "{file} ist geschrieben. Ändere es in einem Texteditor, dann:\n  coffret lint {folder}\n  coffret kit {game} --games {folder}"
extends: "Was diese Datei weglässt, ist wie in {parent}. Eine Liste ersetzt die geerbte, und null entfernt einen Schlüssel.\nAlle Schlüssel erklärt docs/reference.md."
look: Für wen, wie lange und in welchen Farben.
emblem: das Bild neben dem Titel; siehe docs/pictures.md
layout: Der Spielplan.
rules: Worauf der Schiedsrichter achtet; siehe docs/families/{family}.md.
text: "Was gedruckt wird. Eine Sprache genügt. Um einen Absatz umzuschreiben, entferne die # am Ende."
