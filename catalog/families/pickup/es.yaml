rules:
  aim: Saca palillos del montón sin que tiemble ningún otro y reúne más puntos que nadie.
  supply: >-
    Hay {sticks} palillos, que suman {points} puntos, y cada uno solo se puede sacar una vez por ronda. Su banda
    indica lo que vale.
  setup: >-
    Sujeta el manojo de pie sobre la mesa y suéltalo de golpe para que se desparrame. Si cae mal, se puede repetir una
    vez, si todos están de acuerdo. Cuidado con las puntas: lejos de la cara.
  turn-order: >-
    Se juega en el sentido de las agujas del reloj, y cada nueva ronda la abre el jugador siguiente. Acordad quién
    abre la primera.
  picking: >-
    Saca un palillo tras otro mientras no se mueva ninguno más. Levántalo, deslízalo o aprieta su punta para que se
    alce. Al menor temblor de otro, se acaba tu turno. Puedes ponerte de pie, pero no rodear la mesa.
  helper: >-
    {helped, select, yes {Puedes ayudarte con un palillo de {helpers} puntos, pero solo si lo has sacado tú en esta
    ronda.} other {Usa solo los dedos, nunca otro palillo.}}
  end: >-
    La ronda termina cuando la mesa queda vacía, y cada cual anota sus puntos. Tras {rounds, plural, one {una ronda}
    other {# rondas}}, gana el total más alto; si hay empate, se comparte la victoria.
  notation: >-
    Anota por orden los puntos de los palillos sacados, o `0` si ninguno; `*` indica que hubo ayuda. Una posición como
    `2:R1:S70,49:L20,3,3:H1` da quién juega, la ronda, los puntos, los palillos que quedan y quién tiene ayuda.
  total: >-
    Una ronda entera también se puede anotar con una línea por jugador, como `total 75`, y entre todas deben sumar
    {points}.
notes:
  disturbed: "El palillo que mueve a otro no se gana: se queda en la mesa."
options:
  rounds: Cuántas rondas se juegan.
words:
  skewers: "{sticks} palos de brocheta para pegarles las bandas"
  head-sticks: Palillos
  head-each: Valor
  head-together: En total
  no-such-stick: Ningún palillo vale {value}.
  none-left: "{n, plural, one {Ya se ha sacado el único palillo} other {Ya se han sacado los # palillos}} de {value}."
  no-helper: Este jugador no tenía con qué ayudarse para `{value}*`.
  total-too-late: Esta ronda se empezó a anotar palillo a palillo y no ha terminado.
  total-missing: Aún falta el total de este jugador en la ronda.
  total-sum: Aquí suman {sum}; las líneas anteriores dejan {rest}.
