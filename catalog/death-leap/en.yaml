title: The daring leap
aliases: [Death Leap]
summary: The total creeps up to the edge of the chasm. Who will have to jump?
rules:
  aim: Be the only one who does not fall into the chasm.
  turn-order: The first player names the first chasm; after each new chasm the next player throws, and the turn passes to the left. Players who have fallen are skipped.
  chasm: A chasm is named by one number from {nearest} to {farthest}, before anyone throws. It covers that number and the next {width}.
  scoring: All the throws are added to one common total, which starts at 0. If your throw lands it in the chasm, you fall and are out, and that throw is not added. If you carry it beyond the chasm, you name a new one and the total starts again from 0.
  end: The last player who has not fallen wins.
captions:
  example: The chasm runs from 45 to 52. Ben falls on 52; Cleo leaps from 44 to 53.
words:
  prepare: On the number path, one token marks the total and two mark the ends of the chasm.
  line: a lone number such as `45` to name the chasm, or a throw such as `6+4`
  claimed: the total that the player's last throw reached, even in the chasm
  chasm: Chasm
  from-to: A chasm begins between {nearest} and {farthest}
