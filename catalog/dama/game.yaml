extends: draughts-turkish
rules: dama
formats: {game-types: [30], variants: [Dama, Turkish]}
