use: SPIEL
short: Die erlaubten Züge einer Stellung auflisten
long: Listet die erlaubten Züge auf, einen je Zeile, so wie man sie notiert. Würfelspiele brauchen --throw.
examples: "coffret moves draughts\ncoffret moves draughts-polish --position W:WK46:B15,18,32\ncoffret moves barricade --throw 4"
throw: der `WURF`, etwa 4 oder 3+5
