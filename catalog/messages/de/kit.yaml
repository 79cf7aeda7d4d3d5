cover: Deckblatt
spare-card: "Mal selbst!"
gift-for: Für
gift-from: Von
rules: Regeln
pieces: Spielteile
cards: Karten
dice: "{n, plural, one {Würfel} other {Würfel}}"
bands: Banderolen
moves: Partiebogen
moves-check: Tipp diesen Bogen in eine Textdatei ab, dann sagt dir `coffret check DATEI`, ob jeder Zug erlaubt war.
caption: "{sided, select, yes {{side}: } other {}}{copies, plural, =1 {} other {# × }}{pieces}{spares, plural, =0 {} other { + # als Ersatz}}"
print: Drucke {n} Blatt {paper} mit 100 %
print-how: "(tatsächliche Größe), {all, select, yes {beidseitig, lange Kante} other {einseitig{duplex, select, yes { außer den Seiten {pages} (beidseitig, lange Kante)} other {}}}}{thick, select, yes {, am besten auf festes Papier} other {}}: {parts}.{copies, plural, =1 {} other { Das ergibt # Exemplare.}}"
part-pages: "{part} S.\u00a0{pages}"
needs: "Außerdem nötig:"
time: "Etwa {n} Minuten Bastelzeit{each, select, yes { je Spiel} other {}}."
bottle-tops: "{n} Flaschendeckel ({mm} mm)"
own-pieces: "eigene Spielsteine{stack, select, yes { zum Stapeln} other {}}{backs, select, yes { (markiere je eine Seite)} other {}}"
scissors: eine Schere
glue: Klebstoff
toothpick: ein Zahnstocher
step: "{steps, plural, =1 {Basteln:} other {{n}.}}"
step-aid: "Schneide das Blatt „{name}“ aus."
step-board: "Schneide {mat, select, yes {den Spielplan} other {das Spielbrett}} aus. Auf Pappe geklebt hält {mat, select, yes {er} other {es}} länger."
step-tiles: Schneide die {n} Teile des Bretts mit den Laschen aus. {n, plural, =2 {Klebe eines auf die Lasche des anderen} other {Klebe jedes auf die Lasche mit seiner Nummer}}, sodass sich die runden Marken treffen.
step-cut: Trenne die flachen Teile an den durchgezogenen Linien. Lass sie eckig oder schneide sie rund.
step-fold-over: Schneide jede Doppelreihe aus, falte sie an der gestrichelten Linie und klebe sie zusammen. Trenne erst dann die Teile.
step-thick: "Schneide {strips, plural, one {den} other {die #}} Streifen aus. Falte {strips, plural, one {ihn} other {sie}} um eine Pappkante und klebe beide Hälften an. Teile alles in Steine."
step-caps: "Schneide die Kreise aus und klebe jeden auf einen Flaschendeckel."
step-caps-both: "Schneide die Kreise aus. Klebe von jedem Paar einen auf einen Flaschendeckel und den anderen hinein."
step-stand: "Schneide {strips, plural, one {den Streifen aus und falte ihn} other {die # Streifen aus und falte sie}} mittig. Klebe {figures, plural, one {jede Figur zusammen und spreize ihren Sockel} other {die Figuren zusammen, nicht die Sockel. Trenne sie und spreize die Sockel}}."
step-cone: "Viertle jedes Rad und kappe die Spitzen. Falte jeden Hut flach, klebe die Lasche innen fest und drück ihn auf."
step-leaf: "{others, select, yes {Trenne zuerst andere Teile ab. } other {}}Falte jedes Kartenblatt an der gestrichelten Linie und klebe es zusammen. Schneide erst dann die Karten an den Linien aus."
step-casket: "Schneide die Schachtel aus, falte sie, Bilder nach außen, und klebe die Laschen innen an."
step-tray: "Falte und klebe die Schale."
step-envelope: "Falte und klebe die Tüte."
step-sleeve: "Rolle und klebe die Banderole."
step-cube: "Schneide {cubes, plural, one {den} other {jeden}} Würfel aus, falte ihn und klebe die Laschen nach innen. {plain, select, yes {Echte Würfel gehen auch} other {Oder nimm echte: {dice}}}."
step-pyramid: Schneide jeden Pyramidenwürfel aus, falte ihn und klebe die Laschen nach innen. Eine markierte Spitze oben zählt 1. Münzen gehen auch.
step-spinner: Schneide den Kreisel aus und stecke einen Zahnstocher durch die Mitte. Es zählt die Kante, auf der er liegen bleibt.
step-band: "Mal die Mitte jedes Spießes mit Filzstift an wie seine Banderole. Oder kleb die Banderolen auf, die Punkte zuerst."
warning: Vorsicht.
warning-small: "Kleine Teile: nicht für Kinder unter 3 Jahren."
warning-skewers: "{skewers, select, yes {Spieße} other {Zahnstocher}} sind spitz: Ein Erwachsener macht sie stumpf und bleibt dabei."
warning-matches: Nimm nur abgebrannte Streichhölzer oder solche ohne Kopf.
too-small: "Bei {game} wären die Felder zu klein zum Spielen. Nötig ist mindestens --cell {cell}mm{size, plural, =0 {} other { oder --size #cm}}."
too-large: "{game} bräuchte mehr als {max} Blatt. Mit --cell {cell}mm{size, plural, =0 {} other { oder --size #cm}} geht es."
too-many: "{game} bräuchte mehr als {max} Blatt. Nimm weniger Exemplare oder größeres Papier."
copies: Die Zahl der Exemplare muss zwischen 1 und {max} liegen.
size: "„{text}“ ist keine Größe. Möglich sind large, compact oder eine Länge wie 40cm."
other-size: "Dieses Spiel gibt es auch {size, select, large {groß} other {kompakt}}, auf {n} Blatt, mit {cards, select, yes {Karten} other {Feldern}} von {mm} mm: Wähl für das PDF „{size, select, large {Groß} other {Kompakt}}“."
more-players: "Das Material reicht für {n} Spieler. Für mehr wähl für das PDF die Zahl der Spieler."
size-or-cell: Gib --size oder --cell an, nicht beides.
no-board: "{game} hat kein Spielbrett. „coffret kit {id}“ druckt alles, was du brauchst."
finish: "Es gibt keine Spielsteine „{text}“. Gib flat, thick, caps oder none an."
own-only: "Mit --pieces none bleiben für {game} keine Teile zu drucken."
no-pieces: "{game} hat keine Spielteile. „coffret kit {id}“ druckt alles, was du brauchst."
title: "{game}: {part}"
calibration: Miss deinen Drucker
calibration-print: Drucke dieses Blatt mit 100 % (tatsächliche Größe), beidseitig, über die lange Kante.
calibration-scale: Miss die Skalen A und B mit einem Lineal. Beide sollten {n} mm lang sein. Misst A 97 und B 98,5, gib beim Drucken eines Spiels `--measured 97x98.5` an.
calibration-drift: Halte das Blatt mit dieser Seite zu dir gegen das Licht. Such in C und in D den Strich, der auf der Linie der Rückseite liegt. Liest du 1.5 und -2, gib `--drift 1.5x-2` an, wenn du mit `--duplex` druckst.
set: Spiel {n}
sets: "{sets} nummerierte Spiele."
sets-where: "Spiel 1 steht auf S.\u00a0{first}. {sets, plural, =2 {Spiel 2 folgt genauso} other {Die anderen folgen genauso, bis Spiel #}} auf S.\u00a0{last}."
too-many-sets: "{game}: {sets} Spiele bräuchten {n} Blatt, und eine Datei fasst höchstens {max}. Drucke jeweils --copies {most} oder nimm größeres Papier."
rule-card: Regelkarte
answers: Lösungen
envelope-name: Tüte
tray-name: Schale
sleeve-name: Banderole
sleeve: "Eine Banderole für die Stäbe: Rolle sie locker darum und klebe das Ende auf die Punkte."
envelope: "Eine Tüte für die Spielteile: Falte die Laschen nach hinten und klebe die große Klappe darauf."
step-duplex: Drucke die zweiseitigen Teile beidseitig, über die lange Kante. Trenne sie an den Linien der Vorderseite.
tray: "Eine Schale für die Spielteile: Wände hochfalten, Laschen außen ankleben."
step-matches: Trenne die Papierhölzer, wenn du nicht mit echten spielst.
too-wide: "Bei {game} wären die Felder zu groß. Möglich ist höchstens --cell {cell}mm{size, plural, =0 {} other { oder --size #cm}}."
mat-size: Bei {game} kann das Brett diese Größe nicht haben. Von --size {min}cm bis --size {max}cm geht es.
step-cards: Trenne die Spielerkarten und gib jedem eine.
step-mats: Schneide die Spielpläne aus und gib jedem einen.
between-parts: "; "
cardboard: "Pappe von einem Paket"
coins: "{n, plural, one {# Münze} other {# Münzen}}"
coins-reading: Kopf zählt 1
dice-reading: "lies {throws} als {face}"
dice-choice: "Es gibt keine Würfel „{text}“. Gib paper oder none an."
own-dice-only: "Mit --dice none bleiben für {game} keine Spielteile zu drucken."
casket-name: "Schachtel"
casket: "Eine Schachtel für die Spielteile: Bilder nach außen falten, Laschen innen ankleben."
