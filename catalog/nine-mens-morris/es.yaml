title: Molino de torneo
aliases: [Alquerque de nueve]
summary: El molino como se juega en los clubes, donde ni un molino es siempre un refugio.
