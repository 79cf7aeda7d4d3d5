title: Antidames
summary: "Les dames internationales à rebours : offrez vos pièces à l'adversaire, qui ne peut pas refuser."
