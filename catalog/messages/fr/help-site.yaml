use: "[JEU…]"
short: Écrire la galerie en fichiers pour un hébergeur
long: "Écrit la galerie des jeux nommés, ou de tous, avec leurs règles, leurs kits et leur livre, dans toutes les langues, en A4 et Letter.\nLe dossier fonctionne chez tout hébergeur, et directement depuis le disque."
examples: "coffret site\ncoffret site goose snakes -o ecole"
flag-output: le `DOSSIER` à écrire
wrote: "{n, plural, one {# jeu écrit} other {# jeux écrits}} dans {folder}. Ouvrez-y index.html, ou copiez le dossier chez un hébergeur."
