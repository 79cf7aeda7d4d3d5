unlisted: Die Züge von {game} lassen sich nicht auflisten.
no-dice: In {game} wird nicht gewürfelt; lass --throw weg.
need-throw: "Die Züge von {game} hängen vom Wurf ab. Gib ihn mit --throw an, geschrieben wie in diesem Zug: `{example}`."
bad-throw: Die Züge lassen sich nicht auflisten. {cause}
none: Es gibt keinen Zug.
no-perft: "{game} hängt von Zufall oder Geschick ab; seine Züge lassen sich nicht zählen."
depth: Die Tiefe ist eine Zahl von 0 bis {limit}.
