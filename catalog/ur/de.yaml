title: Das königliche Spiel von Ur
aliases: [Königsspiel von Ur]
summary: "Eine Jagd auf einem Brett aus dem alten Sumer: Fang deine Gegner und führ sie ab."
rules:
  aim: "{stacks, select, yes {Jag die gegnerischen Steine und nimm sie alle gefangen.} other {Bring als Erster alle deine Steine zu deinem Tempel.}}"
  setup: "Leg {pieces, plural, one {einen Stein} other {# Steine}} auf dein Boot{stacks, select, yes {, die Punkte nach oben{pieces, plural, =7 {} =8 {} =9 {} other {. Leg den Rest beiseite}}} other {}}. Folge deinen Pfeilen: Jeder beginnt auf seiner Seite, die mittlere Reihe teilt ihr euch."
  officer: >-
    Erreicht ein Stein sein letztes Feld, dreh ihn um: Er bleibt als Offizier im Spiel. Nur Offiziere dürfen auch
    rückwärts ziehen, aber nie hin und her in einem Zug.
notes:
  places: "{stacks, select, yes {Gefangene, die du zur letzten Rosette bringst, kommen über die Fahne in deinen Tempel.} other {}}"
  rank: >-
    {stacks, select, yes {Auch Offiziere können gefangen werden. Kommen sie frei, bleiben sie Offiziere.} other {}}
variants:
  race: "{stacks, select, yes {Das bekannte Spiel, mit je 7 Steinen und 4 Münzen. Alle Regeln stehen auf dem Bonusblatt.} other {}}"
  rosettes=yes: "Wer auf einer Rosette landet, würfelt noch einmal. Auf der mittleren wird niemand gefangen."
  seven: "{pieces, plural, =7 {} other {Jagt mit allen 7 Steinen.}}"
labels:
  race: Das klassische Rennen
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
  start: "Weiß beginnt unten, Schwarz oben. Jeder Weg endet auf einer Rosette (Blume)."
  catch: Schwarz landet auf Weiß und nimmt den Stein gefangen.
  home: Weiß bringt einen Gefangenen zum Tempel und wird Offizier.
  carry: Schwarz zieht mit einem weißen Gefangenen weiter. Der schwarze Stein darunter ist frei.
  officer: Mit einer 2 zieht der weiße Offizier zurück und fängt einen Stein.
words:
  race-sheet: Bonus-Rennen
  race: "Bonus: das klassische Rennen"
  race-start: "Ihr braucht 4 Münzen und je 7 Steine im Boot. Lost aus, wer Weiß hat und beginnt."
  race-1: "1. Vier Münzen werfen"
  race-1-how: "Werft abwechselnd und zählt die Köpfe."
  race-stuck: "Kein Kopf oder kein Zug möglich? Du setzt aus. Wer ziehen kann, muss."
  race-2: "2. Den Pfeilen folgen"
  race-2-how: "Zieh einen Stein so weit oder setz einen ein, nie auf einen eigenen."
  race-3: "3. Hinauswerfen"
  race-3-how: "Landest du auf einem Gegner, muss er zurück ins Boot."
  race-4: "4. Auf einer Rosette landen"
  race-4-how: "Wirf noch einmal! Auf der mittleren darf niemand auf dir landen."
  race-5: "5. Den Tempel erreichen"
  race-5-how: "Die Fahne zählt als letzter Schritt: Triff sie genau. Wer zuerst alle 7 im Ziel hat, gewinnt."
