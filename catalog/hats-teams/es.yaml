title: Sombreros por equipos
summary: "Dos contra dos: atrapa los sombreros del otro equipo y rescata los de tu compañero."
