use: ""
short: Mesurer l'échelle et le décalage recto verso de l'imprimante
long: "Écrit une feuille à imprimer en recto verso. Elle vous dit quoi donner à --measured et à --drift.\nRéimprimez-la avec ces options pour les vérifier."
examples: "coffret calibrate\ncoffret calibrate --measured 97x98.5 --drift 1.5x-2"
