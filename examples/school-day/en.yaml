title: Off to school!
summary: Catch the bus, dodge the rain, and be there before the bell.
rules:
  aim: Be the first to reach the school, on square {goal}.
captions:
  start: Everyone begins at home.
  first: A first throw of 3 finds a good book.
words:
  pawn: "{n, plural, one {# satchel} other {# satchels}}"
  reading: A good book
  bus: The school bus
  late: Overslept
  snack: Snack time
  rain: A shower
  pencil-case: Lost pencil
