title: Leiterspiel bis 100
aliases: [Schlangen und Leitern bis 100, Chutes and Ladders]
summary: "Zehn Reihen mit zehn Feldern, sieben Leitern, sieben Schlangen: Wer zählt zuerst bis hundert?"
differs:
  - Spielt wie beim Leiterspiel, aber auf {goal} Feldern.
  - Alle beginnen unter Feld 1. Wer zuerst genau auf der {goal} landet, gewinnt.
tip: Jede Reihe hat zehn Felder. Lasst das Kind sein Zielfeld vorhersagen und zählt dann nach.
story: Um 1890 kam das Spiel aus Indien nach England, und der Plan mit hundert Feldern ging um die Welt.
captions:
  start: Stellt euch am Start an. Der erste Schritt führt auf die 1.
  first: "Eine 3 im ersten Wurf führt zur Leiter: hinauf zur 24!"
