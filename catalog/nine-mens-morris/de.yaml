title: Turniermühle
aliases: [Neunermühle]
summary: "Mühle, wie sie im Verein gespielt wird: Nicht einmal eine Mühle schützt immer."
