title: Altdeutsche Dame
aliases: [Gotische Dame]
summary: Alle Felder spielen mit, und ein Stein schlägt in fünf Richtungen.
options:
  king: Mit `short` zieht die Dame ein Feld weit, mit `flying` beliebig weit, und sie schlägt aus der Ferne.
captions:
  capture: Drei der fünf Schlagrichtungen
