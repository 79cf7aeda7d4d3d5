no-game: Le jeu « {name} » n'existe pas.
no-file: Il n'y a pas de « {name} » dans {folder}/.
id-taken: "« {name} » est l'identifiant d'un jeu du coffret. Donnez un autre nom au vôtre et écrivez-y `extends: {name}`."
cycle: "`extends` forme un cycle : {chain}. Faites hériter l'un d'eux d'autre chose."
option-form: Une option s'écrit NOM=VALEUR, comme `rounds=3`, et non « {text} ».
no-option: Ce jeu n'a pas d'option « {name} ».
option-range: Cette option prend un nombre entier de {min} à {max}.
players-order: "`max` est plus petit que `min`."
players: "{game} se joue {fixed, select, yes {} other {de {min} }}à {max, plural, one {# joueur} other {# joueurs}}, pas à {n}."
players-listed: "{game} se joue à {numbers} joueurs, pas à {n}."
no-text: Le texte `{key}` manque dans la langue « {language} ». Ajoutez-le.
player: Joueur {n}
the-player: "le joueur {n}"
the-side: "le camp {side}"
of-side: "du camp {side}"
piece: "{piece} {whose}"
titled: "« {title} »"
diagram-legal: Ce diagramme est marqué comme interdit, mais ses coups sont permis. Changez le dernier coup, ou retirez `forbidden`.
diagram-area: "La largeur et la hauteur de `area` doivent être d'au moins {mm} mm."
diagram-illegal: Dans ce diagramme, « {turn} » enfreint la règle `{rule}`.
not-a-file: Ce n'est pas un fichier ordinaire, ou c'est un lien qui sort du dossier. Mettez ici le fichier lui-même.
no-description: "Ce fichier est vide, ou ne contient aucune clé. Une description commence par une ligne comme `extends: goose`."
long-text: Le texte est trop long. Une fois ses variables remplacées, un paragraphe a au plus {one} octets, et un jeu {all}.
long-title: Un titre a au plus {limit} octets.
diagram-differs: Ses coups font maintenant autre chose que ce que dit sa légende.
long-id: "Ce nom est trop long : un identifiant a au plus {limit} caractères."
long-chain: "La chaîne des `extends` qui part de « {name} » est trop longue : elle a au plus {limit} maillons."
word-cycle: "Ces mots forment un cycle : {chain}. Un mot ne peut pas en contenir un autre : écrivez son texte en entier."
word-in-word: "Le mot « {outer} » contient le mot « {name} ». Un mot ne peut pas en contenir un autre : écrivez son texte en entier."
not-beside: "Il n'y a pas de fichier « {file} » à côté de cette description. Il doit se trouver dans le dossier de vos jeux."
long-name: "« {text} » est trop long : {max} caractères au plus."
same-name: "Deux joueurs s'appellent « {name} ». Ajoutez une initiale pour les distinguer."
person-side: "{name} ({side})"
side-words: "{side, select, Blancs {Blancs blanc} Noirs {Noirs noir} other {{side}}}"
