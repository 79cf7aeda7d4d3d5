title: Gobang
summary: "Five in a row with a sting: two discs side by side can be snapped up."
captions:
  capture: A red disc on d2 takes b2 and c2.
  bracket: Yellow plays c2, and loses nothing.
