title: Antidame
summary: "Internationale Dame verkehrt: Wirf dem Gegner deine Steine hin, denn er muss sie nehmen."
