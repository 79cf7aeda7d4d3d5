title: Dama
summary: "Türkische Dame nach Vereinsregeln: Auch ein einzelner Stein kämpft weiter."
