title: Leiterspiel
aliases: [Schlangen und Leitern]
summary: Wer ist zuerst oben? Jede Leiter ist eine Abkürzung, jede Schlange eine Rutschpartie.
variants:
  overshoot=stay: Würfelst du zu hoch für die {goal}, ziehst du nicht.
  overshoot=bounce: Würfelst du zu hoch, zieh bis zur {goal} und den Rest wieder zurück.
labels:
  overshoot: Wurf übers Ziel hinaus
  overshoot=stay: Stehen bleiben
  overshoot=bounce: Zurückzählen
options:
  overshoot: Was passiert, wenn ein Wurf zu hoch fürs Ziel ist.
tip: Der Weg wechselt in jeder Reihe die Richtung. Sucht mit kleinen Kindern vor dem Ziehen gemeinsam die nächste Zahl.
story: Das Spiel stammt aus Indien. Dort standen die Leitern für gute Taten und die Schlangen für schlechte.
captions:
  start: Wer neben Feld 0 wartet, steht auch am Start.
  first: "Eine 5 im ersten Wurf führt zur Leiter: Hinauf mit dir!"
words:
  sign-goal: Ziel
