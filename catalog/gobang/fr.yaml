title: Gobang
summary: "Cinq pions à aligner, mais gare : deux pions côte à côte peuvent se faire croquer."
captions:
  capture: Un pion rouge en d2 prend b2 et c2.
  bracket: Jaune joue c2 et ne perd rien.
