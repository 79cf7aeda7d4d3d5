title: Mäxchen
aliases: [Meiern]
summary: Schau unter den Becher, verzieh keine Miene und sag an, was du willst.
rules:
  aim: Bluffe gut und zweifle klug, damit du die wenigsten Chips bekommst.
  turn-order: Der Becher wandert nach links, doch wer gezweifelt hat, fängt gleich selbst neu an und muss keine Ansage schlagen.
  throw: Schüttle beide Würfel unter dem Becher und schau sie heimlich an. Wer würfelt, glaubt die letzte Ansage, ohne deren Würfel zu sehen.
  call: Sag einen Wurf an, ob wahr oder nicht, der die letzte Ansage schlägt, und gib den Becher weiter. Der höhere Würfel kommt zuerst. Am niedrigsten sind 31 bis 65, dann kommen die Päsche 11 bis 66, und am höchsten ist Max, eine 2 und eine 1.
  doubt: Kommt der Becher mit einer Ansage zu dir, darfst du zweifeln und ihn anheben, statt zu würfeln. Sind die Würfel so gut wie angesagt oder besser, nimmst du einen Chip. Sonst nimmt ihn der Schwindler.
  best-call: Max darf nie geschwindelt sein. Sagst du ihn an, zeigst du die Würfel und gibst alle deine Chips zurück; der Nächste fängt neu an.
  end: Das Spiel endet, wenn die Würfel {reveals, plural, one {einmal} other {#-mal}} aufgedeckt wurden. Wer die wenigsten Chips hat, gewinnt; bei Gleichstand teilt man sich den Sieg.
notes:
  sixty-six: Glaubst du 66 und würfelst keinen Max, deckst du auf und nimmst einen Chip; der Nächste fängt neu an.
  modest: Einen echten Max darfst du auch niedriger ansagen.
options:
  rounds: Wie oft aufgedeckt wird, bis das Spiel endet.
captions:
  example: "Erst die Würfel, dann die Ansage. Ben hat 41 und sagt 62, Anna hat 31 und sagt 44: Jeder entdeckte Bluff bringt einen Chip ein."
words:
  prepare: Die Würfel kommen auf die Karte, der Becher darüber. Noch hat niemand einen Chip.
  line: den verdeckten Wurf und die Ansage, etwa `3+5 54` oder `2+1 max`, oder `Zweifel`; nach 66 steht ein Fehlwurf allein
  claimed: die Chips des Spielers
  cup: ein undurchsichtiger Becher
  ladder: Die Ansagen, von unten nach oben
