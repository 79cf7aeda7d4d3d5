extends: chequer-10
grid: {chequer: light}
