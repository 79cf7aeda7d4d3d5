title: Der Kuhschwanz
summary: Rupfe deinen Kuhschwanz kahl, Reihe für Reihe.
rules:
  aim: Werde als Erster alle deine Streichhölzer los.
  row: "{partial, select, yes {Nimm so viele Hölzer, wie du gewürfelt hast, aus einer einzigen Reihe, die noch genug hat; wenn es geht, musst du.} other {Nimm die ganze Reihe weg, die so viele Hölzer hat, wie du gewürfelt hast, falls sie noch daliegt.}} Sonst passiert nichts."
  end: Wer zuerst kein Streichholz mehr hat, gewinnt sofort.
options:
  partial: Mit `yes` nimmst du die gewürfelte Zahl aus einer beliebigen Reihe, die genug hat; wenn es geht, musst du.
captions:
  example: Jeder beginnt mit 21 Hölzern. Die zweite 3 nimmt nichts, denn diese Reihe ist schon weg.
words:
  prepare: Jeder legt einen Schwanz aus sechs Reihen mit 6, 5, 4, 3, 2 und 1 Streichholz oder nimmt einen gedruckten und streicht die Hölzer durch.
  line: die geworfene Zahl{partial, select, yes { und die Reihe, falls es eine andere ist; `4 @6` nimmt vier aus der Sechserreihe} other {}}
  claimed: die Streichhölzer, die der Spieler noch hat
