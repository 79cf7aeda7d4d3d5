rules:
  aim: "{majority, select, yes {Be the first to gather {enough} seeds in your store.} other {Gather more seeds in your store than the other player.}}"
  setup: >-
    Sit face to face. The {pits} pits in front of you are yours, and so is the long store on your right. Put {seeds,
    plural, one {# seed} other {# seeds}} in each pit, and none in the stores.
  sowing: >-
    Take all the seeds from one pit of your own row. Drop them one by one into the next pits, anticlockwise: to the right
    along your row, then back along the other. {store, select, skipped {Skip both stores.} other {Drop one into your own
    store as you pass, but skip the other store.}}
  lap: >-
    With enough seeds to go all the way round, {origin, select, skipped {skip the pit that you emptied} other {sow into
    the pit that you emptied too}}.
  capture: >-
    {capture, select, facing {If your last seed falls in an empty pit of your row, and the pit opposite holds seeds, put
    them in your store with that last seed.} other {If your last seed makes {counts} in a pit of the other row, put those
    seeds in your store. Do the same with the pit before it, and so on, as long as it is in that row and holds {counts}.}}
  turn-order: >-
    {store, select, again {Take turns, but if your last seed falls in your store, play again.} other {Take turns, one move
    each.}} Draw lots: the winner is {first}, and begins.
  sparing: You may make a move that would capture all the seeds of the other row, but it then captures nothing.
  feeding: If the other row is empty, you must make a move that sows into it.
  end: >-
    {majority, select, yes {Whoever has {enough} seeds in their store wins at once. Otherwise the} other {The}} game ends
    {feed, select, yes {when the player to move has no move} other {as soon as either row is empty}}. Each of you then stores
    the seeds of your own row. The fuller store wins, and {half} each is a draw.{store, select, skipped { If the last seeds
    only go round and round, agree to stop, and store them in the same way.} other {}}
  notation: >-
    Write the pit that is emptied, such as `b1`. Row 1 belongs to {first}, and column a is on that player's left. `b1 = 5`
    also gives the store after the move. A position gives who plays, then each side's pits from column a, and its store: `{start}`.
leads:
  sowing: Sow.
  capture: Capture.
  turn-order: Who is next?
  lap: A full lap.
  sparing: Never take all.
  feeding: Feed the other player.
labels:
  seeds: Seeds in each pit
words:
  south: South
  north: North
  seed: "{n, plural, one {# seed} other {# seeds}}"
  cup: "{n, plural, one {# cup} other {# cups}}"
  trough: "{n, plural, one {# long cup} other {# long cups}}"
