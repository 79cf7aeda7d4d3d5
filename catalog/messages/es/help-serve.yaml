use: "[--addr HOST:PUERTO]"
short: Abrir la caja como página web
long: "Abre una página web para elegir juegos, imprimirlos y comprobar partidas. No necesita red.\nSolo este ordenador llega a ella, salvo que --addr nombre otro host, como 0.0.0.0 para los móviles de casa."
examples: "coffret serve\ncoffret serve --addr 0.0.0.0:8080\ncoffret serve --games mis-juegos"
flag-addr: "la `DIRECCIÓN` de escucha: HOST:PUERTO, o solo un puerto"
listening: "Abre {addresses} en tu navegador. Ctrl+C detiene Coffret.{local, select, yes {} other {\nCualquiera en tu red puede usar esta página.}}"
cannot-listen: "Coffret no puede escuchar en «{address}»{taken, select, yes {: ya lo hace otro programa} other { ({cause})}}. Da otra dirección, como --addr 127.0.0.1:8081."
