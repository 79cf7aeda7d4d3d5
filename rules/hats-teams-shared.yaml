extends: hats-teams
shared: true
