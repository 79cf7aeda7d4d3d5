title: Damas inglesas
aliases: [Damas americanas]
summary: Las damas de los clubes británicos y estadounidenses, donde empiezan las negras.
