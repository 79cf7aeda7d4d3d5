title: The golden hat
summary: Fetch the golden hat from the middle, and no square is safe from you.
options:
  win: With `gold`, whoever ends with the golden hat wins. With `prisoners`, whoever holds most prisoners wins.
captions:
  raid: "A 5: the golden hat goes two squares, catches, and comes back three to catch again."
