title: Damas al revés
aliases: [Ganapierde]
summary: Quien lo pierde todo gana, y regalar piezas es más difícil de lo que parece.
options:
  blocked: Quien tiene piezas pero no puede mover gana con `wins` y pierde con `loses`.
