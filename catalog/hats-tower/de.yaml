title: Der Hutturm
summary: "Niemand kehrt heim: Die Stapel wachsen, bis ein Hut auf allen anderen sitzt."
