use: "[--addr HOST:PORT]"
short: Open the box as a web page
long: "Starts a web page where you choose games, print them and have records checked. It needs no network.\nOnly this computer can reach it, unless --addr names another host, such as 0.0.0.0 for the phones at home."
examples: "coffret serve\ncoffret serve --addr 0.0.0.0:8080\ncoffret serve --games my-games"
flag-addr: "the `ADDRESS` to listen on: HOST:PORT, or a port alone"
listening: "Open {addresses} in your browser. Ctrl+C stops Coffret.{local, select, yes {} other {\nAnyone on your network can use this page.}}"
cannot-listen: "Coffret cannot listen on “{address}”{taken, select, yes {: another program does} other { ({cause})}}. Give another address, such as --addr 127.0.0.1:8081."
