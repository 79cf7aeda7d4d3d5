paper-unknown: Le papier « {text} » est inconnu. Indiquez {known}, ou ses côtés, par exemple 200x300mm.
paper-range: "Le papier « {text} » ne convient pas : il faut au moins {w}x{h}mm, et aucun côté de plus de {max}mm."
length: "« {text} » n'est pas une longueur. Écrivez par exemple 20mm, 40cm ou 12in."
