title: Türkische Dame
summary: "Hier gibt es keine Schrägen: Die Steine ziehen geradeaus oder seitwärts, und Damen fegen über ganze Reihen."
notes:
  far-row: Ein Stein, der auf die letzte Reihe springt, schlägt dort als einfacher Stein seitwärts weiter und wird erst danach zur Dame.
