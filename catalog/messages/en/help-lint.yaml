use: "[DIR]"
short: Find the faults in your own games
long: "Reports every fault in a folder of descriptions, or in one file, with its line and column. Without\neither it checks the folder of --games, or else the built-in games.\nThe exit status is 0 without faults (warnings apart), 1 with faults, and 2 if no game could be checked."
examples: "coffret lint games\ncoffret lint games/school-trip.yaml"
json: one line of JSON per finding
