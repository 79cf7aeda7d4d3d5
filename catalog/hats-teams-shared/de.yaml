title: Hütchenjagd mit gemeinsamen Hüten
summary: Zwei gegen zwei, und mit jedem Wurf darfst du jeden Hut deines Teams ziehen.
notes:
  whose: Gefangene zählen für die Farbe, die sie hält, egal wer gewürfelt hat.
