title: Dame
aliases: [Damespiel]
summary: "Springen, in Ketten schlagen, Damen holen: der Klassiker auf dem kleinen Brett."
notes:
  huffing: Wer das Schlagen vergisst, nimmt den Zug zurück; der Stein wird nicht weggepustet.
