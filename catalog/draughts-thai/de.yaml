title: Thailändische Dame
summary: Ein schnelles Spiel mit wenigen Steinen, in dem die Dame fliegt, aber direkt hinter ihrer Beute hält.
differs:
  - Gespielt wird wie bei Dame, aber mit je {men} Steinen auf zwei Reihen. Schwarz beginnt.
  - Die Dame fliegt über freie Diagonalen und schlägt aus der Ferne, muss aber direkt hinter dem Stein landen.
  - Nimm jeden übersprungenen Stein sofort vom Brett. Die Dame darf sogar kehrtmachen, um den nächsten zu schlagen.
rules:
  king-capture: "{range, select, flying {Die Dame schlägt auch aus der Ferne, {king-jumps}: Sie überspringt je einen gegnerischen Stein{landing, select, next {} any { und landet auf irgendeinem freien Feld dahinter, auf derselben Linie} other { und landet auf einem freien Feld dahinter, auf derselben Linie}}.} other {Die Dame schlägt, indem sie {king-jumps} über einen gegnerischen Nachbarstein springt.}}"
tip: Du weißt immer, wo die gegnerische Dame landet. Biete ihr einen Stein an und lass einen zweiten auf dieses Feld lauern.
