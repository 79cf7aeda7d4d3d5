extends: hats-teams
rules: hats-teams-shared
diagrams: {ways: null}
