unlisted: The turns of {game} cannot be listed.
no-dice: "{game} has no throws; leave out --throw."
need-throw: "The moves of {game} depend on the dice. Give them with --throw, written as in this turn: `{example}`."
bad-throw: The moves cannot be listed. {cause}
none: There is no move.
no-perft: "{game} depends on chance or skill, so its moves cannot be counted."
depth: The depth is a number from 0 to {limit}.
