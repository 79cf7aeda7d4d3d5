use: "[GAME…]"
short: Write the gallery as files for a web host
long: "Writes the gallery of the games named, or of every game, with their rules, kits and book, in every language, on A4 and Letter.\nThe folder works on any web host, and straight from the disk."
examples: "coffret site\ncoffret site goose snakes -o school"
flag-output: the `FOLDER` to write
wrote: Wrote {n, plural, one {# game} other {# games}} in {folder}. Open index.html there, or copy the folder to a web host.
