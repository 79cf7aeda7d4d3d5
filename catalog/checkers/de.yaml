title: Englische Dame
aliases: [Amerikanische Dame]
summary: "Dame, wie man sie in britischen und amerikanischen Vereinen spielt: Schwarz beginnt."
