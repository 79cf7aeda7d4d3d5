# The diagrams and extras that a release had, and the game has lost. A user's game that changes one, or gives its caption,
# still inherits it. Whatever is taken out of a game comes here, with the words that it needs.
antidraughts:
  diagrams:
    chain: {rule: capture-continue, position: 'W:Wa3:Bb4,d4,f4', turns: a3xc5xe3xg5, crop: a2..g6}
    king: {rule: king-step, position: 'W:WKc3:Bg7,h8', show: moves, crop: a1..f6}
contract-checkers:
  diagrams:
    compulsory: {rule: capture-compulsory, position: 'W:Wb2:Bc3', turns: b2-a3, forbidden: true, crop: a1..e4}
dama:
  diagrams:
    compulsory: {rule: capture-compulsory, position: 'W:Wc2,h1:Bc3,g8,h8', turns: c2-b2, forbidden: true, crop: a1..e4}
    king: {rule: king-step, position: 'W:WKc3,h1:Bg1,f1,h2,h3', show: moves, crop: a1..e5}
draughts-christmas:
  diagrams:
    king: {rule: king-step, position: 'W:WKc3:Bg7,h8', show: moves, crop: a1..f6}
draughts-international:
  diagrams:
    chain: {rule: capture-continue, position: 'W:Wa3:Bb4,d4,f4', turns: a3xc5xe3xg5, crop: a2..g6}
    king: {rule: king-step, position: 'W:WKc3:Bg7,h8', show: moves, crop: a1..f6}
draughts-old-german:
  diagrams:
    compulsory: {rule: capture-compulsory, position: 'W:Wb2:Bc3', turns: b2-a3, forbidden: true, crop: a1..e4}
    chain: {rule: capture-continue, position: 'W:Wb2:Bc3,c5', turns: b2xd4xb6, crop: a2..e6}
draughts-polish:
  diagrams:
    compulsory: {rule: capture-compulsory, position: 'W:Wb2:Bc3', turns: b2-a3, forbidden: true, crop: a1..e4}
    king: {rule: king-step, position: 'W:WKc3:Bg7,h8', show: moves, crop: a1..f6}
draughts-turkish:
  diagrams:
    compulsory: {rule: capture-compulsory, position: 'W:Wc2,h1:Bc3,g8,h8', turns: c2-b2, forbidden: true, crop: a1..e4}
    king: {rule: king-step, position: 'W:WKc3,h1:Bg1,f1,h2,h3', show: moves, crop: a1..e5}
dupont:
  extras:
    scores:
      sheet:
        banner:
          - {at: [4, 0, 26, 26], picture: house}
          - {at: [36, 6, 15, 15], dice: 1, hue: blue}
          - {at: [52, 8, 8, 10], text: +}
          - {at: [61, 6, 15, 15], dice: 2, hue: red}
          - {at: [77, 8, 8, 10], text: +}
          - {at: [86, 6, 15, 15], dice: 6, hue: yellow}
          - {at: [105, 7, 13, 13], picture: arrow, hue: green}
          - {at: [122, 0, 26, 26], picture: family}
          - {at: [153, 2, 24, 24], picture: tree}
        rows:
          - {dice: 1, label: '{father}', hue: blue, boxes: 1, height: 11}
          - {dice: 2, label: '{mother}', hue: red, boxes: 1, height: 11}
          - {picture: family, label: '{offspring}', hue: yellow, height: 16}
          - {picture: players, label: '{cousins}', hue: green, height: 12}
        total: false
  text:
    de:
      words: {cousins: Cousins}
    en:
      words: {cousins: Cousins}
    es:
      words: {cousins: Primos}
    fr:
      words: {cousins: Cousins}
gobang:
  diagrams:
    bracket: {rule: capture, show: position, turns: [a2 b2 d2 c2], crop: [a1..e4]}
  text:
    de:
      captions: {bracket: Gelb legt auf c2 und verliert nichts.}
    en:
      captions: {bracket: 'Yellow plays c2, and loses nothing.'}
    es:
      captions: {bracket: Amarillo juega c2 y no pierde nada.}
    fr:
      captions: {bracket: Jaune joue c2 et ne perd rien.}
hats-teams-shared:
  diagrams:
    start: {rule: setup, show: position, players: 4}
  text:
    de:
      captions: {start: Jeder Hut beginnt in seiner Zuflucht.}
    en:
      captions: {start: Every hat begins in its refuge.}
    es:
      captions: {start: Cada sombrero empieza en su refugio.}
    fr:
      captions: {start: Chaque chapeau part de son refuge.}
hats-teams:
  diagrams:
    start: {rule: setup, show: position, players: 4}
    ways: {rule: move, position: 'G:GG1', show: moves, throw: 3, crop: [G, '49', '3', G4], names: true}
  text:
    de:
      captions: {start: Jeder Hut beginnt in seiner Zuflucht., ways: 'Alles, was Grün mit einer 3 tun kann.'}
    en:
      captions: {start: Every hat begins in its refuge., ways: All that green can do with a 3.}
    es:
      captions: {start: Cada sombrero empieza en su refugio., ways: Todo lo que Verde puede hacer con un 3.}
    fr:
      captions: {start: Chaque chapeau part de son refuge., ways: Tout ce que Vert peut faire d'un 3.}
hats-tower:
  diagrams:
    start: {rule: setup, show: position, players: 4}
    ways: {rule: move, position: 'G:GG1', show: moves, throw: 3, crop: [G, '49', '3', G4], names: true}
  text:
    de:
      captions: {start: Jeder Hut beginnt in seiner Zuflucht., ways: 'Alles, was Grün mit einer 3 tun kann.'}
    en:
      captions: {start: Every hat begins in its refuge., ways: All that green can do with a 3.}
    es:
      captions: {start: Cada sombrero empieza en su refugio., ways: Todo lo que Verde puede hacer con un 3.}
    fr:
      captions: {start: Chaque chapeau part de son refuge., ways: Tout ce que Vert peut faire d'un 3.}
hats:
  diagrams:
    start: {rule: setup, show: position, players: 4}
    ways: {rule: move, position: 'G:GG1', show: moves, throw: 3, crop: [G, '49', '3', G4], names: true}
  text:
    de:
      captions: {start: Jeder Hut beginnt in seiner Zuflucht., ways: 'Alles, was Grün mit einer 3 tun kann.'}
    en:
      captions: {start: Every hat begins in its refuge., ways: All that green can do with a 3.}
    es:
      captions: {start: Cada sombrero empieza en su refugio., ways: Todo lo que Verde puede hacer con un 3.}
    fr:
      captions: {start: Chaque chapeau part de son refuge., ways: Tout ce que Vert peut faire d'un 3.}
heaven-and-hell:
  extras:
    scores:
      sheet:
        banner:
          - {at: [1, 1, 22, 20], picture: cloud}
          - {at: [1, 23, 22, 20], picture: flame}
          - {at: [25, 1, 154, 14], dice: [1, 2, 3, 4, 5, 6], hue: white}
          - {at: [25, 16, 154, 16], squares: '16, 25, 34, 43, 52, 61', hue: blue}
          - {at: [25, 33, 154, 10], dice: [6, 5, 4, 3, 2, 1], hue: red}
        rows: {repeat: '{rounds}'}
house-number:
  extras:
    scores:
      sheet:
        banner:
          - {at: [1, 2, 22, 22], picture: tree}
          - {at: [24, 0, 25, 25], picture: house}
          - {at: [52, 4, 78, 20], squares: '100, 10, 1', hue: blue}
          - {at: [133, 0, 25, 25], picture: house}
          - {at: [160, 10, 14, 14], picture: flower}
        rows: {picture: house, label: '{game}', repeat: 4, boxes: 3, height: 14}
        total: false
  text:
    de:
      words: {game: 'Spiel {n}'}
    en:
      words: {game: 'Game {n}'}
    es:
      words: {game: 'Partida {n}'}
    fr:
      words: {game: 'Partie {n}'}
hundred-one:
  extras:
    scores:
      sheet:
        banner:
          - {at: [1, 1, 105, 22], panel: box, hue: green}
          - {at: [6, 5.5, 76, 13], dice: [2, 3, 4, 5, 6], hue: white}
          - {at: [85, 4, 16, 16], picture: ladder}
          - {at: [110, 1, 69, 22], panel: box, hue: red}
          - {at: [116, 5.5, 13, 13], dice: 1, hue: black}
          - {at: [132, 4, 16, 16], picture: fall}
          - {at: [150, 5.5, 25, 13], text: = 0}
        rows:
          - {repeat: 15, height: 8}
          - {label: '{goal}', picture: flag, hue: yellow, boxes: 1, height: 11}
        total: false
mikado:
  extras:
    scores:
      sheet:
        banner: {at: [0, 0, 180, 20], sticks: true}
pachisi:
  diagrams:
    start: {rule: setup, show: position, players: 4}
  text:
    de:
      captions: {start: "Der Start zu viert."}
    en:
      captions: {start: "Ready to start, with four players."}
    es:
      captions: {start: "Todo listo, con cuatro jugadores."}
    fr:
      captions: {start: "Prêts à partir, à quatre joueurs."}
pachisi-hats-teams:
  diagrams:
    home: {rule: home, position: 'R:R38,A1', turns: 3 38-A2, players: 4, crop: ['0', '34'], names: true}
    rescue: {rule: prisoners, position: 'R:R0:Y3+R', players: 4, turns: 3 0-3, crop: 0..4, names: true}
red-and-black:
  extras:
    scores:
      sheet:
        banner:
          - {at: [8, 2, 40, 18], dice: [6, 2], hue: red}
          - {at: [52, 2, 16, 18], text: −}
          - {at: [72, 2, 40, 18], dice: [3, 1], hue: black}
          - {at: [116, 4, 60, 14], text: 8 − 4 = 4}
        rows: {repeat: '{rounds}'}
seesaw:
  extras:
    scores:
      sheet:
        banner:
          - {at: [1, 0, 24, 24], picture: seesaw}
          - {at: [29, 3, 12, 12], dice: 3, hue: green}
          - {at: [41.2, 8, 6, 8], text: +}
          - {at: [47.5, 3, 12, 12], dice: 5, hue: green}
          - {at: [59.7, 8, 6, 8], text: −}
          - {at: [66, 10, 12, 12], dice: 1, hue: red}
          - {at: [78.2, 8, 6, 8], text: +}
          - {at: [84.5, 3, 12, 12], dice: 6, hue: green}
          - {at: [96.7, 8, 6, 8], text: −}
          - {at: [103, 10, 12, 12], dice: 2, hue: red}
          - {at: [115.2, 8, 6, 8], text: +}
          - {at: [121.5, 3, 12, 12], dice: 2, hue: green}
          - {at: [133.7, 8, 6, 8], text: −}
          - {at: [140, 10, 12, 12], dice: 4, hue: red}
          - {at: [155, 6, 23, 12], text: = 9}
        rows:
          - {label: '{plus}', hue: green, repeat: 2}
          - {label: '{minus}', hue: red}
          - {label: '{plus}', hue: green}
          - {label: '{minus}', hue: red}
          - {label: '{plus}', hue: green}
          - {label: '{minus}', hue: red}
  text:
    de:
      words: {minus: − minus, plus: + plus}
    en:
      words: {minus: − take away, plus: + add}
    es:
      words: {minus: − resta, plus: + suma}
    fr:
      words: {minus: − moins, plus: + plus}
silent:
  extras:
    scores:
      sheet:
        rows:
          - {dice: 1, label: '{ssh}', hue: red}
          - {dice: 2, label: '{ssh}', hue: orange}
          - {dice: 3, label: '{ssh}', hue: yellow}
          - {dice: 4, label: '{ssh}', hue: green}
          - {dice: 5, label: '{ssh}', hue: blue}
          - {dice: 6, label: '{ssh}', hue: purple}
        total: false
  text:
    de:
      words: {ssh: Pst!}
    en:
      words: {ssh: Shh!}
    es:
      words: {ssh: ¡Chis!}
    fr:
      words: {ssh: Chut !}
ur:
  diagrams:
    enter: {rule: move, turns: 5 hand-a2, crop: a1 d2}
  text:
    de:
      captions: {enter: Eine 5 setzt einen Stein in die gemeinsame Reihe.}
    en:
      captions: {enter: A 5 enters a piece on the shared row.}
    es:
      captions: {enter: Un 5 mete una ficha en la fila común.}
    fr:
      captions: {enter: Un 5 fait entrer un pion sur la rangée commune.}
wicked-three:
  extras:
    scores:
      sheet:
        banner:
          - {at: [1, 1, 105, 24], panel: box, hue: green}
          - {at: [6, 6, 78, 14], dice: [1, 2, 4, 5, 6], hue: white}
          - {at: [86, 5, 16, 16], picture: star, hue: yellow}
          - {at: [110, 1, 69, 24], panel: box, hue: red}
          - {at: [114, 4, 18, 18], picture: flame}
          - {at: [134, 6, 14, 14], dice: 3, hue: black}
          - {at: [150, 6, 25, 14], text: = 0}
        rows: {label: '{throws}', height: 30}
  text:
    de:
      words: {throws: Würfe}
    en:
      words: {throws: Throws}
    es:
      words: {throws: Tiradas}
    fr:
      words: {throws: Lancers}
windows:
  extras:
    buildings:
      mat:
        size: [172, 74]
        parts:
          - {at: [5, 5, 52, 64], panel: box, hue: blue}
          - {at: [12, 9, 38, 38], picture: castle}
          - {at: [10, 51, 13, 13], dice: 6, hue: white}
          - {at: [25, 53, 28, 8], text: '{castle}'}
          - {at: [60, 5, 52, 64], panel: box, hue: green}
          - {at: [67, 9, 38, 38], picture: farm}
          - {at: [65, 51, 13, 13], dice: 4, hue: white}
          - {at: [80, 53, 28, 8], text: '{farm}'}
          - {at: [115, 5, 52, 64], panel: box, hue: orange}
          - {at: [122, 9, 38, 38], picture: prison}
          - {at: [120, 51, 13, 13], dice: 2, hue: white}
          - {at: [135, 53, 28, 8], text: '{prison}'}
    scores:
      sheet:
        rows:
          - {picture: castle, dice: 6, label: '{castle}', hue: blue, boxes: 9, height: 17}
          - {picture: farm, dice: 4, label: '{farm}', hue: green, boxes: 9, height: 17}
          - {picture: prison, dice: 2, label: '{prison}', hue: orange, boxes: 9, height: 17}
