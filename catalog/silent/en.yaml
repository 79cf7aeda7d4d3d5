title: Not a word
aliases: [The Silent Game]
summary: Count to six twice with the die, and do not make a sound.
rules:
  aim: Be the first to write the numbers 1 to 6 and then cross them all out, in silence.
  scoring: "Only the number that you need next counts: first a 1, then a 2, and so on up to 6. Write each one down. Then throw them again in the same order to cross them out. That makes twelve steps."
  silence: Whoever speaks, at any moment, loses every step and needs a 1 again. It does not cost a turn.
  end: The first to cross out the 6 wins at once, and may cheer.
captions:
  example: Anna gets two steps done, cries out for joy, and is back at the start.
words:
  line: "the number thrown; a line such as `Paul: speaks`, always with the name, may come at any time"
  claimed: the steps that the player has done, from 0 to 12
  ssh: Shh!
