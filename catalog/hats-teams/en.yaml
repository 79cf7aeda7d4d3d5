title: Hats in teams
summary: "Two against two: catch the other team's hats, and rescue your partner's."
