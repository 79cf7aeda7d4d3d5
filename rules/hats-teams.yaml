extends: hats
teams: alternate
