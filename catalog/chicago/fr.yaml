title: Chicago
summary: Les 1 valent cent, les 6 soixante, et le meneur décide du nombre de lancers.
rules:
  aim: "{scoring, select, points {Arriver le premier à {goal} points.} other {Éviter la main la plus faible, pour ramasser le moins de jetons.}}"
  turn-order: Le tour passe à gauche, et celui qui a eu la main la plus faible mène la manche suivante.
  throw: Commencez votre tour en lançant les trois dés.
  turn-over: Si deux ou trois 6 sont sur la table, vous pouvez en changer un seul en 1 et le garder, mais vous devez relancer les autres 6. Si c'est après votre troisième lancer, vous en gagnez un quatrième.
  limit: Le meneur lance trois fois au plus, et les autres pas plus souvent que lui. Un quatrième lancer du meneur ne relève pas la limite.
  scoring: "Additionnez vos derniers dés : 100 pour un 1, 60 pour un 6, leur valeur pour les autres. Trois 1, soit 300, font un Chicago. {scoring, select, points {Ajoutez la main à votre total.} other {La main la plus faible de la manche prend un jeton.}} À égalité, la dernière jouée est la plus faible."
  end: "{scoring, select, points {Le premier à {goal} points ou plus gagne aussitôt.} other {Après {hands, plural, one {une manche} other {# manches}}, qui a le moins de jetons gagne ; les ex æquo se partagent la victoire.}}"
notes:
  last-throw: On ne change pas un 6 après son dernier lancer permis, sauf si c'est le troisième.
options:
  scoring: Avec `points`, on additionne les mains, et le premier à 1000 gagne.
captions:
  example: "Le meneur s'arrête après un lancer : les autres n'en ont qu'un. Avec 10, c'est lui le plus faible."
  sixes: "Anne lance 6, 6 et 2, et garde un 6 changé en 1. Elle relance 4 et 1, garde ce 1, puis fait 6 : 260."
words:
  line: chaque lancer, avec tous les dés gardés entre parenthèses avant le suivant, comme `6+3+1 (6+1) 4` ; un 6 changé s'y écrit 1
  claimed: "{scoring, select, points {le total du joueur} other {la valeur de la main}}"
  throws: Lancers
