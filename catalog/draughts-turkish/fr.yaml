title: Dames turques
aliases: [Jeu de dames turc]
summary: "Ici, pas de diagonales : les pions marchent tout droit ou de côté, et les dames balaient des rangées entières."
notes:
  far-row: Un pion qui saute sur la dernière rangée continue de prendre de côté, en simple pion, et devient dame quand il s'arrête.
