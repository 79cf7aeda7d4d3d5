extends: pachisi
teams: facing
pass: true
home: {lap: true}
