title: Checkers
aliases: [English draughts, American checkers]
summary: Draughts as British and American clubs play it, with Black moving first.
