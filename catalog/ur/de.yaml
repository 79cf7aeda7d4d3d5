title: Das königliche Spiel von Ur
aliases: [Königsspiel von Ur]
summary: "Zwei Spiele auf einem Brett aus dem alten Sumer: eine Jagd und das klassische Rennen."
rules:
  aim: "{stacks, select, yes {Nimm bei der Jagd alle gegnerischen Steine gefangen. Das Rennen hat ein eigenes Blatt.} other {Bring als Erster alle deine Steine zu deinem Tempel.}}"
  setup: "Leg {pieces, plural, one {einen Stein} other {# Steine}} auf dein Boot{stacks, select, yes {, die Punkte nach oben{pieces, plural, =7 {} =8 {} =9 {} other {. Der Rest ist fürs Rennen}}} other {}}. Folge deinen Pfeilen: Jeder beginnt auf seiner Seite, die mittlere Reihe teilt ihr euch."
  officer: >-
    Erreicht ein Stein sein letztes Feld, dreh ihn um: Er bleibt als Offizier im Spiel. Nur Offiziere dürfen auch
    rückwärts ziehen, aber nie hin und her in einem Zug.
notes:
  lessons: "{stacks, select, yes {Das Blatt „Die Jagd in Bildern“ zeigt jeden Schritt.} other {}}"
  rosettes: "{stacks, select, yes {{has-bonus, select, yes {} other {{safe, select, d2 {} other {Deine letzte Rosette macht Offiziere. Die anderen zählen bei „Glücksrosetten“ und im Rennen.}}}}} other {}}"
  places: "{stacks, select, yes {Heimgebrachte Gefangene folgen dem letzten Pfeil über die Fahne zu deinem Tempel. Ihr Fänger bleibt im Spiel.} other {}}"
  rank: >-
    {stacks, select, yes {Auch Offiziere können gefangen werden. Kommen sie frei, bleiben sie Offiziere.} other {}}
variants:
  race: "{stacks, select, yes {Das leichtere der beiden Spiele, gut für den Anfang. Alle Regeln stehen auf seinem Blatt.} other {}}"
  rosettes=yes: "Wer auf einer Rosette landet, würfelt noch einmal. Auf der mittleren wird niemand gefangen."
  seven: "{pieces, plural, =7 {} other {Jagt mit allen 7 Steinen.}}"
labels:
  rosettes: Rosetten
  rosettes=yes: Glücksrosetten
  rosettes=no: Rosetten ohne Wirkung
  seven: Sieben gegen sieben
  race: Das klassische Rennen
options:
  rosettes: Ob eine Rosette einen weiteren Wurf bringt und die mittlere schützt.
  pieces: Wie viele Steine jeder hat, meist 5 oder 7.
tip: Gefahr droht nur in der mittleren Reihe. Warte auf deiner Seite, bis ein Gegner vorbeizieht, und verfolg ihn dann.
story: >-
  Leonard Woolley fand solche Bretter in den 1920er-Jahren in den Gräbern von Ur im heutigen Irak. Regeln lagen nicht
  dabei: Diese hier haben sich Spieler der „Maison des Jeux“ in Grenoble ausgedacht.
captions:
  start: Weiß beginnt unten, Schwarz oben, links der Lücke. Das letzte Feld ist die Rosette (Blume) an der Fahne.
  carry: Schwarz zieht mit einem weißen Gefangenen weiter. Der schwarze Stein darunter ist frei.
  officer: Mit einer 2 zieht der weiße Offizier zurück und fängt einen Stein.
words:
  coins: 4 Münzen (nur fürs Rennen)
  race-sheet: das klassische Rennen
  lessons-sheet: die Jagd in Bildern
  race: "Das klassische Rennen in Bildern"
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
  lessons: "Die Jagd in Bildern"
  lesson-1: "1. Gefangen nehmen"
  lesson-1-how: "Schwarz landet auf Weiß. Nur der oberste Stein darf ziehen."
  lesson-2: "2. Abführen"
  lesson-2-how: "Schwarz zieht weiter und nimmt den Gefangenen mit."
  lesson-3: "3. Einen Freund befreien"
  lesson-3-how: "Weiß ist auf dem Stapel gelandet, nimmt Schwarz mit, und der Freund ist frei."
  lesson-4: "4. Offizier werden"
  lesson-4-how: "Auf dem letzten Feld wird Weiß umgedreht. Der Gefangene bleibt im Tempel."
  lesson-5: "5. Rückwärts jagen"
  lesson-5-how: "Nur ein Offizier darf auf seinem Weg zurückziehen."
