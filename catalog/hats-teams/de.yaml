title: Hütchenjagd im Team
summary: "Zwei gegen zwei: Fang die Hüte des anderen Teams und rette die deines Partners."
differs:
  - Gespielt wird wie bei der Hütchenjagd, aber zwei gegen zwei.
  - Partner sitzen sich gegenüber. Sie teilen sich Felder und fangen einander nie.
  - Trägst du einen Hut deines Partners heim, kehrt er frei in sein Haus zurück.
  - >-
    Das Spiel endet, wenn ein Team keinen freien Hut mehr hat.{winner, select, prisoners { Partner zählen ihre
    Gefangenen zusammen.} other { Das andere Team gewinnt.}}
tip: Bleib nah beim Partner, dann kannst du ihn retten.
captions:
  home: Rot kommt in den Käfig. Sein grüner Gefangener ist wieder frei.
  cover: Mit einer 3 fängt Grün den roten Hut.
tells:
  board: >-
    Die Hüte von Partnern tragen dasselbe Zeichen: Sonne oder Mond.
