use: "[GAME…]"
short: Make the rulebook
long: "Makes the rulebook of the games named, or of every game, with contents, diagrams and an index.\nAn option applies to the games that have it, and changes their text."
examples: "coffret book\ncoffret book goose snakes --booklet\ncoffret book --format html -o rules.html"
flag-booklet: two pages to a side, in order for folding and stapling
flag-format: "the `FORMAT`: pdf or html"
