use: SPIEL
short: Die Regeln eines Spiels zeigen
long: Zeigt die vollständigen Regeln eines Spiels im Terminal. Die Diagramme findest du mit book oder kit.
examples: "coffret rules goose --lang de\ncoffret rules draughts-old-german --option king=flying"
flag-ids: die Kennung zeigen, mit der Urteile jede Regel nennen
