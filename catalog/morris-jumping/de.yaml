title: Springmühle
aliases: [Springermühle]
summary: Mühle, bei der die Steine um die Ecke hüpfen wie Springer im Schach.
notes:
  middle-ring: >-
    Sprünge folgen den Linien: Ein Stein auf dem mittleren Ring bleibt dort, und kein anderer kommt hinein, bevor er
    fliegen darf.
captions:
  move: Von a1 einen Punkt bis d1, dann zwei bis d3.
