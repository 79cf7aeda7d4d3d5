title: Antidraughts
summary: "International draughts upside down: feed your pieces to the other side, who has to take them."
