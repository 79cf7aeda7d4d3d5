title: Das Luftschiff
summary: Chips steigen ein und wieder aus, nur die Gondel gibt keinen zurück.
rules:
  aim: Sei der Letzte, der noch einen Chip hat.
  scoring: "Bei 1 bis 5 schaust du in dieses Fach: Ist es leer, legst du einen Chip hinein; liegt einer darin, nimmst du ihn. Bei einer 6 kommt ein Chip in die Gondel und bleibt dort, egal wie voll sie ist."
  end: Sobald dein letzter Chip weg ist, scheidest du aus. Wer allein übrig bleibt, gewinnt und leert die Gondel.
captions:
  picture: Fünf Fächer und die Gondel für die Sechsen.
  example: Anna legt einen Chip ins Fach 1, und Ben holt ihn gleich wieder heraus.
words:
  prepare: Das leere Luftschiff kommt auf den Tisch, und jeder erhält {tokens} Chips.
  claimed: die Chips des Spielers, beim Sieger samt Gondel
  gondola: Gondel
