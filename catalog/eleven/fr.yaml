title: Vive le onze
summary: La cagnotte gonfle, gonfle… jusqu'à ce que quelqu'un fasse 11.
rules:
  aim: Avoir le plus de jetons à la fin.
  scoring: Avec 11, vous raflez la cagnotte et chacun remet {stake} jetons. Avec moins, versez-y la différence avec 11. Avec 12, versez-y autant de jetons qu'elle en contient.
  end: On ne paie jamais plus que ce qu'on a, et sans jeton on est éliminé. La partie s'arrête après {rounds, plural, one {une manche} other {# manches}}, ou s'il ne reste qu'un joueur. Le plus riche gagne ; les ex æquo se partagent la victoire. La cagnotte ne va à personne.
notes:
  stake: On ne mise plus après le tout dernier tour. Une mise qui prend votre dernier jeton vous élimine.
captions:
  example: Un 7 coûte quatre jetons. Le 12 porte la cagnotte à 16, et le 11 la rafle.
words:
  prepare: Chacun reçoit {tokens} jetons et en met {stake} dans la cagnotte.
  claimed: le nombre de jetons du joueur, nouvelle mise déduite
  take: Tout pour vous
  double: Doublez-la
  thrown: Lancer
  pay: À payer
