title: Hütchenjagd mit gemeinsamen Hüten
summary: Zwei gegen zwei, und mit jedem Wurf darfst du jeden Hut deines Teams ziehen.
differs:
  - Gespielt wird wie bei der Hütchenjagd im Team, aber die Hüte gehören beiden Partnern.
  - Zieh einen eigenen Hut oder einen deines Partners. Du spielst mit, solange dein Team einen freien Hut hat.
  - >-
    Ein Hut darf weiterhin nur ins Haus seiner Farbe, und nur von dort darfst du mit dem Rest des Wurfs einen
    herausziehen.
tip: Trägt einer eurer Hüte einen hohen Stapel, nutzt beide eure Würfe für ihn. So ist er doppelt so schnell daheim.
