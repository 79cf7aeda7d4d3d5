title: Dames anglaises
aliases: [Dames américaines]
summary: Les dames des clubs britanniques et américains, où les Noirs commencent.
