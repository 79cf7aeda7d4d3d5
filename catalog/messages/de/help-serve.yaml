use: "[--addr HOST:PORT]"
short: Die Sammlung als Webseite öffnen
long: "Startet eine Webseite, auf der du Spiele aussuchst, druckst und Partien prüfen lässt. Sie braucht kein Netz.\nNur dieser Computer erreicht sie, außer --addr nennt einen anderen Host, etwa 0.0.0.0 für die Handys zu Hause."
examples: "coffret serve\ncoffret serve --addr 0.0.0.0:8080\ncoffret serve --games meine-spiele"
flag-addr: "die `ADRESSE` der Seite: HOST:PORT oder nur ein Port"
listening: "Öffne {addresses} im Browser. Strg+C beendet Coffret.{local, select, yes {} other {\nAlle in deinem Netz können diese Seite benutzen.}}"
cannot-listen: "Coffret kann „{address}“ nicht benutzen{taken, select, yes {: Ein anderes Programm tut es schon} other { ({cause})}}. Gib eine andere Adresse an, etwa --addr 127.0.0.1:8081."
