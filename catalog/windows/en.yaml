title: Castle, farm and prison windows
aliases: [Windows]
summary: "Six panes, four or two: pick your window, and hope that the dice agree."
rules:
  aim: Throw the number of your window as often as you can, over three rounds.
  throw: On your turn, throw all three dice three times. No die is ever kept.
  window: "Straight after your first throw, choose a window that you have not played yet: the castle's 6, the farm's 4 or the prison's 2."
  scoring: Every die that shows your window, in any of the three throws, scores one point.
captions:
  example: Four sixes make four points for the castle; three fours make three for the farm.
words:
  line: the first throw, the window, then the other two throws, such as `6+2+6 @6 1+6+3 6+5+5`
  castle: Castle
  farm: Farm
  prison: Prison
