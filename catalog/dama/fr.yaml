title: Dama
summary: Les dames turques des clubs, où même une pièce seule continue le combat.
