title: Dama
summary: Turkish draughts as clubs play it, where even a lone piece fights on.
