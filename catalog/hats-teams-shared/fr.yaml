title: Chapeaux en commun
unlisted: [Le jeu global par équipe]
summary: Deux contre deux, et chaque lancer peut servir à n'importe quel chapeau de l'équipe.
differs:
  - Jouez comme aux Chapeaux par équipes, en mettant vos chapeaux en commun.
  - >-
    À votre tour, déplacez un de vos chapeaux ou un de ceux de votre partenaire. Vous jouez tant que votre équipe a un
    chapeau libre.
  - Un chapeau ne rentre que dans la maison de sa couleur, et c'est de là que les points restants en font sortir un.
tip: "Dès qu'un chapeau de l'équipe porte une belle pile, jouez-le tous les deux : il rentrera deux fois plus vite."
