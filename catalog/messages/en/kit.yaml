cover: cover
spare-card: "Draw your own!"
gift-for: For
gift-from: From
rules: rules
pieces: pieces
cards: cards
dice: "{n, plural, one {die} other {dice}}"
bands: bands
moves: move sheet
moves-check: Type this sheet into a text file, and `coffret check FILE` tells you whether every move was allowed.
caption: "{sided, select, yes {{side}: } other {}}{copies, plural, =1 {} other {# × }}{pieces}{spares, plural, =0 {} other { + # spare}}"
print: Print {n, plural, one {# sheet} other {# sheets}} of {paper} at 100%
print-how: "(actual size), {all, select, yes {on both sides, flipped on the long edge} other {one-sided{duplex, select, yes { except pages {pages} (both sides, flipped on the long edge)} other {}}}}{thick, select, yes {, on thick paper if you can} other {}}: {parts}.{copies, plural, =1 {} other { That makes # sets.}}"
part-pages: "{part} p.\u00a0{pages}"
needs: You also need
time: "About {n} minutes to make{each, select, yes { each set} other {}}."
bottle-tops: "{n, plural, one {# bottle top} other {# bottle tops}} of {mm} mm"
own-pieces: "your own pieces{stack, select, yes { that stack} other {}}{backs, select, yes { (mark one face of each)} other {}}"
scissors: scissors
glue: glue
toothpick: a toothpick
step: "{steps, plural, =1 {To assemble:} other {{n}.}}"
step-aid: "Cut out the sheet “{name}”."
step-board: "Cut out the {mat, select, yes {mat} other {board}}. Glued onto card, it lasts longer."
step-tiles: Cut out the board's {n} parts, leaving {n, plural, =2 {the tab} other {the tabs}} on. {n, plural, =2 {Glue one on the other's tab} other {Glue each on the tab that bears its number}}, so that the round marks meet.
step-cut: Cut the flat pieces apart along the solid lines. Leave them square, or cut them round.
step-fold-over: Cut out each double row, fold it on the dashes and glue it back to back. Only then cut it into pieces.
step-thick: "Cut out {strips, plural, one {the strip} other {the # strips}}. Fold {strips, plural, one {it} other {each}} round the edge of some cardboard, and glue both halves on. Slice into pieces."
step-caps: "Cut out the round faces, and glue each on a bottle top."
step-caps-both: "Cut out the round faces. Glue one of each pair on a bottle top, and the other inside it."
step-stand: "Cut out {strips, plural, one {the strip, and fold it} other {the # strips, and fold them}} in half. Glue {figures, plural, one {each figure back to back, then spread its base} other {the figures back to back, but not the bases. Cut apart, and spread the bases}}."
step-cone: "Cut each wheel in four, and snip off the tips. Fold each hat flat on the dashes, glue its tab inside, then pinch it open."
step-leaf: "{others, select, yes {Cut off any other parts first. } other {}}Fold each sheet of cards on the dashes, and glue it back to back. Only then cut out the cards, along the lines."
step-casket: "Cut out the box, fold it with its pictures outside, and glue the tabs inside."
step-tray: "Fold and glue the tray."
step-envelope: "Fold and glue the envelope."
step-sleeve: "Roll and glue the sleeve."
step-cube: "Cut out {cubes, plural, one {the} other {each}} die, fold it, and glue the tabs inside. {plain, select, yes {Real dice do just as well} other {Or use real ones: {dice}}}."
step-pyramid: Cut out each pyramid die, fold it, and glue the tabs inside. A marked tip on top counts 1. Coins do just as well.
step-spinner: Cut out the spinner and push a toothpick through its middle. The side it comes to rest on counts.
step-band: "Colour the middle of each skewer with felt pens, like its band. Or cut out the bands and glue them on, dotted edge first."
warning: Take care.
warning-small: "Small pieces: not for children under 3."
warning-skewers: "{skewers, select, yes {Skewers} other {Toothpicks}} are sharp: an adult blunts their points and stays nearby."
warning-matches: Use only spent or headless matches, never ones that can light.
too-small: "The cells of {game} would be too small to play on. The minimum is --cell {cell}mm{size, plural, =0 {} other {, or --size #cm}}."
too-large: "{game} would take more than {max} sheets. --cell {cell}mm{size, plural, =0 {} other { or --size #cm}} would work."
too-many: "{game} would take more than {max} sheets. Ask for fewer copies, or larger paper."
copies: The number of copies must be between 1 and {max}.
size: "“{text}” is not a length or a size. Give large, compact, or a length such as 40cm or 12in."
other-size: "This kit also comes {size, select, large {large} other {compact}}, on {n, plural, one {# sheet} other {# sheets}}, with {cards, select, yes {cards} other {spaces}} of {mm} mm: choose “{size, select, large {Large} other {Compact}}” when you make the PDF."
more-players: "This kit serves up to {n, plural, one {# player} other {# players}}. For more, choose the number of players when you make the PDF."
size-or-cell: Give --size or --cell, not both.
no-board: "{game} has no board. “coffret kit {id}” prints all that it needs."
finish: "There are no pieces “{text}”. Give flat, thick, caps or none."
own-only: "With --pieces none, {game} has no pieces left to print."
no-pieces: "{game} has no pieces. “coffret kit {id}” prints all that it needs."
title: "{game}: {part}"
calibration: Measure your printer
calibration-print: Print this at 100% (actual size), on both sides, flipped on the long edge.
calibration-scale: Measure the scales A and B with a ruler. Both should be {n} mm. If A is 97 and B is 98.5, add `--measured 97x98.5` when you print a game.
calibration-drift: Hold the sheet up to the light, this side towards you. In C and in D, find the stroke that lies on the line of the back. If they read 1.5 and -2, add `--drift 1.5x-2` when you print with `--duplex`.
set: Set {n}
sets: "{sets} numbered sets."
sets-where: "Set 1 is on p.\u00a0{first}. {sets, plural, =2 {Set 2 is the same,} other {The others follow in the same order, up to set #}} on p.\u00a0{last}."
too-many-sets: "{sets} sets of {game} would take {n} sheets, and a file holds {max} at most. Print --copies {most} at a time, or use larger paper."
rule-card: rule card
answers: solutions
envelope-name: envelope
tray-name: tray
sleeve-name: sleeve
sleeve: "A sleeve for the sticks: roll it loosely round them, and glue its end on the dots."
envelope: "An envelope for the pieces: fold the tabs back, and glue the large flap on them."
step-duplex: Print the two-sided pieces on both sides, flipped on the long edge. Cut them apart along the lines of the front.
tray: "A tray for the pieces: fold the walls up, and glue the tabs outside."
step-matches: Cut the paper matches apart, unless you play with real ones.
too-wide: "The cells of {game} would be too large. The maximum is --cell {cell}mm{size, plural, =0 {} other {, or --size #cm}}."
mat-size: The board of {game} cannot have that size. From --size {min}cm to --size {max}cm would work.
step-cards: Cut the players' cards apart, and give one to each.
step-mats: Cut out the players' mats, and give one to each.
between-parts: "; "
cardboard: "cardboard from a parcel"
coins: "{n, plural, one {# coin} other {# coins}}"
coins-reading: heads count 1
dice-reading: "read {throws} as {face}"
dice-choice: "There are no dice “{text}”. Give paper or none."
own-dice-only: "With --dice none, {game} has no pieces left to print."
casket-name: "box"
casket: "A box for the pieces: fold it with the pictures outside, and glue the tabs inside."
