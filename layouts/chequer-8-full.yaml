extends: chequer-8
grid: {play: all}
