rules:
  turn-order: Players take turns, in order.
  game-over: Nobody plays on once the game is over.
  claim: The number after `=` must be the player's total once the turn is over. You may leave it out.
  result: A written result must agree with the way the game ended. A game that stops early may have any result.
words:
  white: White
  black: Black
  red: Red
  green: Green
  blue: Blue
  yellow: Yellow
  purple: Purple
  orange: Orange
  pink: Pink
  brown: Brown
  grey: Grey
  die: "{n, plural, one {# die} other {# dice}}"
  token: "{n, plural, one {# token} other {# tokens}}"
  pawn: "{n, plural, one {# pawn} other {# pawns}}"
  pencil: a pencil
