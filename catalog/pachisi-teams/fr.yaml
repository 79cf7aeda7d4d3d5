title: Pachisi par équipes
summary: "Deux contre deux : dressez des barrages avec votre partenaire et attendez-vous pour gagner ensemble."
notes:
  six: "{has-again, select, yes {Qui passe après avoir fait {again} peut quand même rejouer.} other {}}"
