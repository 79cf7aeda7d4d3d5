title: Sechzehn ist tot
summary: Schleich dich an die 15 heran, aber keinen Punkt weiter.
rules:
  aim: Komm so nah wie möglich an {dead} heran, ohne sie zu erreichen, damit die Streichhölzer bei den anderen landen.
  turn-order: Gespielt wird im Uhrzeigersinn, und wer eine Runde verloren hat, beginnt die nächste.
  throw: Wenn du dran bist, wirfst du den Würfel mehrmals und zählst zusammen.
  third-throw: Du musst mindestens zweimal würfeln, und wer einen dritten Wurf wagt, muss auch einen vierten machen. Danach darfst du nach jedem Wurf aufhören.
  dead: Mit {dead} oder mehr bist du tot und würfelst nicht weiter. Du verlierst die Runde, und sie endet sofort.
  scoring: Stirbt niemand, verliert die kleinste Summe die Runde. Bei gleicher Summe ist die frühere die bessere. Der Verlierer nimmt ein Streichholz aus der Mitte.
  second-half: Ist die Mitte leer, bekommt der Verlierer das Streichholz vom Spieler mit der besten Summe der Runde unter {dead}. Wer dann kein Streichholz hat oder sein letztes abgibt, ist gerettet und hört auf.
  end: Wer schließlich alle Streichhölzer hat, verliert, und alle anderen gewinnen.
notes:
  giver: Ist die Mitte leer und stirbt gleich der erste Werfer, gibt der nächste Spieler das Streichholz.
captions:
  example: Mit 11 gegen 13 nimmt Anna ein Streichholz und beginnt wieder. Dann stirbt Ben.
words:
  prepare: "In die Mitte kommen zwei Streichhölzer pro Spieler und noch eins dazu: {supply} bei {players} Spielern."
  line: alle Würfe, etwa `4 4 3 2`
  claimed: die Summe der Würfe dieses Zuges
  middle: In der Mitte
  centre: Die Mitte
