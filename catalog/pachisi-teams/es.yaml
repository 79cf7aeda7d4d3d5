title: Pachisi por equipos
summary: "Dos contra dos: formad barreras juntos y esperaos para ganar los dos."
notes:
  six: "{has-again, select, yes {Si pasas tras sacar un {again}, aún puedes volver a tirar.} other {}}"
