title: Das königliche Spiel von Ur
aliases: [Königsspiel von Ur]
summary: "Jag deinen Gegner auf einem Brett aus Sumer, oder lauf das klassische Rennen."
rules:
  aim: "{stacks, select, yes {Nimm alle gegnerischen Steine gefangen. Das Rennen hat ein eigenes Blatt.} other {Bring als Erster alle deine Steine zu deinem Tempel.}}"
  setup: "Leg {pieces, plural, one {einen Stein} other {# Steine}} auf dein Boot{stacks, select, yes {, die Punkte nach oben{pieces, plural, =7 {} =8 {} =9 {} other {. Der Rest ist fürs Rennen}}} other {}}. Folge deinen Pfeilen: Jeder beginnt auf seiner Seite, die mittlere Reihe teilt ihr euch."
  officer: >-
    Erreicht ein Stein sein letztes Feld, dreh ihn um: Er bleibt als Offizier im Spiel. Nur Offiziere dürfen auch
    rückwärts ziehen, aber nie hin und her in einem Zug.
leads:
  aim: "{stacks, select, yes {Die Jagd.} other {}}"
notes:
  rank: >-
    {stacks, select, yes {Auch Offiziere können gefangen werden. Kommen sie frei, bleiben sie Offiziere.} other {}}
variants:
  rosettes=yes: "Wer auf einer Rosette landet, würfelt noch einmal. Auf der mittleren wird niemand gefangen."
  seven: "{pieces, plural, =7 {} other {Jagt mit allen 7 Steinen.}}"
labels:
  rosettes: Rosetten
  rosettes=yes: Glücksrosetten
  rosettes=no: Rosetten ohne Wirkung
  seven: Sieben gegen sieben
options:
  rosettes: Ob eine Rosette einen weiteren Wurf bringt und die mittlere schützt.
  pieces: Wie viele Steine jeder hat, meist 5 oder 7.
tip: Gefahr droht nur in der mittleren Reihe. Warte auf deiner Seite, bis ein Gegner vorbeizieht, und verfolg ihn dann.
story: >-
  Leonard Woolley fand solche Bretter in den 1920er-Jahren in den Gräbern von Ur im heutigen Irak. Regeln lagen nicht
  dabei: Diese hier haben sich Spieler der „Maison des Jeux“ in Grenoble ausgedacht.
captions:
  start: Weiß beginnt unten, Schwarz oben, links der Lücke. Das letzte Feld ist die Rosette (Blume) an der Fahne.
  catch: Schwarz landet auf Weiß und nimmt den Stein gefangen.
  home: Weiß bringt einen Gefangenen zum Tempel und wird Offizier.
  carry: Schwarz zieht mit einem weißen Gefangenen weiter. Der schwarze Stein darunter ist frei.
  officer: Mit einer 2 zieht der weiße Offizier zurück und fängt einen Stein.
words:
  pyramid: "{n, plural, one {# Pyramidenwürfel} other {# Pyramidenwürfel}}"
  race-sheet: das klassische Rennen
  race: "Spiel 1: das klassische Rennen"
  race-start: "Ihr braucht die 4 Pyramidenwürfel und je 7 Steine im Boot. Lost aus, wer Weiß hat und beginnt."
  race-1: "1. Die vier Pyramiden werfen"
  race-1-how: "Werft abwechselnd: Jede markierte Spitze oben ist ein Schritt. Bei Münzen zählt Kopf."
  race-stuck: "Keine markierte Spitze oder kein Zug möglich? Du setzt aus. Wer ziehen kann, muss."
  race-2: "2. Den Pfeilen folgen"
  race-2-how: "Zieh einen Stein so weit oder setz einen ein, nie auf einen eigenen."
  race-3: "3. Hinauswerfen"
  race-3-how: "Landest du auf einem Gegner, muss er zurück ins Boot."
  race-4: "4. Auf einer Rosette landen"
  race-4-how: "Wirf noch einmal! Auf der mittleren darf niemand auf dir landen."
  race-5: "5. Den Tempel erreichen"
  race-5-how: "Die Fahne zählt als letzter Schritt: Triff sie genau. Wer zuerst alle 7 im Ziel hat, gewinnt."
  hunt-sheet: "die Jagd"
  hunt: "Spiel 2: die Jagd"
  hunt-start: "Ihr braucht den Würfel und je {pieces} Steine im Boot, Punkte oben. Lost aus, wer Weiß hat und beginnt."
  hunt-1: "1. Würfeln"
  hunt-1-how: "Zieh einen Stein so weit deinen Pfeilen nach oder setz einen ein."
  hunt-stuck: "Bei einer 6 setzt du aus. Sonst gilt: Wer ziehen kann, muss."
  hunt-2: "2. Gefangen nehmen"
  hunt-2-how: "Du landest immer obenauf. Ein Gegner unter dir ist gefangen."
  hunt-3: "3. Abführen"
  hunt-3-how: "Der oberste Stein nimmt die Gegner direkt unter sich mit. Der Rest bleibt."
  hunt-4: "4. Offizier werden"
  hunt-4-how: "Triff genau deine letzte Rosette: Gefangene zum Tempel, Stern nach oben."
  hunt-5: "5. Vor und zurück jagen"
  hunt-5-how: "Offiziere dürfen auch zurück. Du gewinnst, wenn dein Gegner keinen freien Stein mehr hat."
