title: Pachisi in teams
summary: "Two against two: build blockades with your partner, and wait for each other to win together."
notes:
  six: "{has-again, select, yes {If you pass after throwing a {again}, you may still throw again.} other {}}"
