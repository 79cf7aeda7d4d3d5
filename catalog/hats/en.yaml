title: The hat game
aliases: [Hats, Coppit, Trap the cap]
summary: Pop your hat over the others and dash home with them, before somebody pops one over you.
notes:
  comeback: >-
    {winner, select, prisoners {You can win even with no free hat left: the prisoners in your refuge still count.} other
    {}}
  spokes: The spokes are open to every colour.
options:
  ending: With `offensive`, whoever holds most prisoners wins. With `defensive`, the last with a free hat wins.
  seats: Each player's colour or letter, in playing order, such as `green yellow blue red`.
captions:
  start: Every hat begins in its refuge.
  ways: All that green can do with a 3.
  cover: With a 3, green catches the hat on 7.
  home: "A 5: three steps into the refuge with a prisoner, then two steps out."
