title: Damas inglesas
aliases: [Damas americanas]
summary: Las damas de los clubes británicos y americanos, donde empiezan las negras.
