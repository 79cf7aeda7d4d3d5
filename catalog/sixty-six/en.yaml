title: Beware of sixty-six
summary: One total for the whole table, and nobody wants to be the one who tips it over.
rules:
  aim: Let someone else reach {limit}.
  scoring: Add your dice to the common total, and move the token on to that number. Play goes round the table as often as it takes.
  end: Whoever brings the total to {limit} or more loses, and all the others win.
captions:
  example: The shared total grows with every throw. Anna lands exactly on 66, and loses.
words:
  prepare: Put the token on the 0 of the number path.
  claimed: the common total, as that player left it
