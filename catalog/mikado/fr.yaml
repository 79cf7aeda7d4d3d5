title: Mikado
aliases: [Jonchets]
summary: "Retenez votre souffle et ne tremblez pas : si une autre baguette bouge, votre tour est fini."
rules:
  setup: "Un joueur tient toutes les baguettes debout sur le tapis, dans son poing, puis lâche tout. Si elles tombent mal et que tout le monde est d'accord, recommencez une fois. Attention aux pointes : gardez-les loin des visages."
tip: "Prenez d'abord les baguettes isolées, puis celles du dessus. Calez votre coude sur la table pour ne pas trembler, et jouez sur une nappe : elles y roulent moins."
story: "« Mikado » est un ancien nom de l'empereur du Japon : il revient donc à la baguette la plus précieuse."
captions:
  heap: Un beau lâcher.
  turns: Les premiers tours d'une manche
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarins}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzes}}"
  samurai: "{n, plural, one {# Samouraï} other {# Samouraïs}}"
  worker: "{n, plural, one {# Ouvrier} other {# Ouvriers}}"
  pens: "des feutres"
  marking: "Tenez côte à côte les piques d'une sorte, et tracez leurs anneaux d'un coup."
  drop: "Lâchez ici !"
notes:
  rings: "Plus il y a d'anneaux, plus la baguette vaut. Le feutre va plus vite : les bagues en papier ne servent qu'à défaut."
