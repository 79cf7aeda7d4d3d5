extends: pachisi-hats
teams: facing
shared: true
lift: true
