title: Mikado
aliases: [Jonchets]
summary: "Retenez votre souffle et ne tremblez pas : un seul frisson, et le tour passe."
captions:
  heap: Un beau lâcher. Commencez par les baguettes isolées ou posées dessus.
  turns: Les premiers tours d'une manche
words:
  mikado: "{n, plural, one {# Mikado} other {# Mikados}}"
  mandarin: "{n, plural, one {# Mandarin} other {# Mandarins}}"
  bonze: "{n, plural, one {# Bonze} other {# Bonzes}}"
  samurai: "{n, plural, one {# Samouraï} other {# Samouraïs}}"
  worker: "{n, plural, one {# Ouvrier} other {# Ouvriers}}"
