rules:
  aim: Remember where the pictures are hiding, and collect more pairs than anyone else.
  setup: Shuffle the {cards} cards and lay them out face down, {columns} to a row, so that none covers another.
  deck: The game has {pairs, plural, one {one picture} other {# pictures}}, and each picture is on exactly two cards.
  turn-order: >-
    Players take turns clockwise{again, select, yes {, but whoever finds a pair goes again} other {}}. Agree on who
    begins.
  turning: >-
    On your turn, turn up two of the cards on the table, one after the other. Let everyone see them. You may not peek at
    a third.
  pair: If the two pictures match, you keep the pair, and its places stay empty.
  same-card: Cards that do not match go face down again where they were, so a place always shows the same picture.
  end: The game ends when the last pair is taken. Whoever has the most pairs wins; players who tie share the win.
  claim: The number after `=` must be how many pairs you have won. You may leave it out.
  notation: >-
    Write each try on its own line, as two places with their pictures: `1 cat 4 boat`. Name a picture by any one word,
    always the same. A position such as `2:S1,0:T3,4:F1=cat` gives who plays, the scores, the places emptied and the
    cards seen. Places are numbered in reading order, and keep their numbers.
words:
  card: "{n, plural, one {# card} other {# cards}}"
  on-the-table: Cards on the table
  same-place: Place {place} is named twice.
  no-place: "There is no place {place}: they run from 1 to {cards}."
  gone: The card at place {place} has already been won.
  showed: Place {place} showed “{picture}” before.
  third-card: "“{picture}” was already seen at places {place} and {twin}."
  extra-picture: "“{picture}” would be one picture too many."
