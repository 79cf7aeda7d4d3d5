no-cell: Le plateau n'a pas de case « {name} ».
twice: Deux cases s'appellent « {name} ».
too-many: Un plateau compte au plus {limit} cases.
empty: Ce plateau n'a aucune case.
