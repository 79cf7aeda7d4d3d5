title: The airship
summary: Tokens climb aboard and hop off again, but the gondola never gives one back.
rules:
  aim: Be the last player who still has a token.
  scoring: "With 1 to 5, look at that compartment: if it is empty, put in one of your tokens; if it holds one, take it. With a 6, drop a token into the gondola, where it stays however full that gets."
  end: You are out as soon as your last token has gone. The one player left wins, and takes all that is in the gondola.
captions:
  picture: Five compartments, and the gondola for the sixes.
  example: Anna puts a token into compartment 1, and Ben takes it straight out.
words:
  prepare: Lay the empty airship on the table, and give everyone {tokens} tokens.
  claimed: the tokens that the player holds; the winner's include the gondola
  gondola: Gondola
