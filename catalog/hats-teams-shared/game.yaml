extends: hats-teams
rules: hats-teams-shared
