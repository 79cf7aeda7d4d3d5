title: Le numéro de maison gagnant
summary: "Trois lancers, trois chiffres : ce 4 mérite-t-il les centaines ?"
rules:
  aim: Composer le plus grand numéro de maison à trois chiffres.
  throw: Votre tour se compose de trois lancers du dé, l'un après l'autre.
  place: "Avant de relancer, écrivez le chiffre à une place encore vide : centaines, dizaines ou unités. Un chiffre écrit ne bouge plus."
captions:
  example: Anne met son 4 aux dizaines (`4@10`) et garde les centaines pour un 6. Paul les a données trop tôt.
words:
  line: chaque lancer avec sa place, par exemple `4@10 6@100 2@1`
  claimed: le numéro de la maison
  game: Partie {n}
