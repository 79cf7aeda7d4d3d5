extends: draughts-international
minutes: 20
rules: antidraughts
formats: {game-types: [98], variants: [Antidraughts]}
