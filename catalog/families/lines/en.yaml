rules:
  aim: Be the first to put {length} discs of your colour in a row, and stop any other row in time.
  setup: >-
    The board starts empty. Each player takes {pieces, plural, =0 {a colour, with as many discs as needed} other {a
    colour and # discs}}.
  turn-order: Players take turns, and {first} goes first.
  placing: >-
    {per-turn, plural, one {On your turn, put one disc on an empty square of the board. It does not move afterwards, and
    you cannot pass.} other {On your turn, put # discs on empty squares; the very first turn has only one. They do not
    move afterwards, and you cannot pass.}}
  dropping: A disc goes on the bottom row, or just above another disc.
  capture: >-
    If your new disc and another of yours shut in exactly {run, plural, one {one enemy disc} other {# enemy discs}} in a
    straight line, take {run, plural, one {it} other {them}} off the board. One disc may do this in several directions
    at once. {captures, plural, =0 {} one {The first capture wins the game.} other {Making # captures also wins the
    game.}}
  row: >-
    You win as soon as {length} of your discs stand side by side in a straight line: across, up and down, or diagonally.
    A longer row {exact, select, yes {does not count} other {wins too}}.
  draw: If {pieces, plural, =0 {the board is full} other {the discs run out}} and nobody has won, the game is a draw.
  notation: >-
    Write the square of each disc by its column and row: `c3`. A position gives who plays, then each side's squares:
    `{first-key}:{first-key}c3:{second-key}b2`. {pieces, plural, =0 {} other {Adding `+20` to a list says how many discs
    that side still holds.}}
notes:
  bracket: "{run, plural, =0 {} other {Only the disc just placed can take. It is safe to play between enemy discs.}}"
  stay-out: >-
    {run, plural, =0 {} other {{pieces, plural, =0 {} other {Discs that are taken stay out of the game.}} A square that
    they leave can be used again.}}
