title: Le chapeau doré
aliases: [La bataille pour le chapeau doré]
summary: "Allez chercher le chapeau doré au centre : plus aucune case ne protège de lui."
options:
  win: Avec `gold`, gagne qui finit avec le chapeau doré. Avec `prisoners`, qui a le plus de prisonniers.
captions:
  raid: "Un 5 : le chapeau doré fait deux pas, prend, puis revient de trois pour prendre encore."
