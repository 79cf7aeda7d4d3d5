title: Moulin de tournoi
aliases: [Marelle à neuf pions]
summary: Le moulin tel qu'on le joue en club, où même un moulin n'est pas toujours un abri.
