title: Chapeaux par équipes
summary: "Deux contre deux : prenez les chapeaux d'en face et délivrez ceux de votre partenaire."
