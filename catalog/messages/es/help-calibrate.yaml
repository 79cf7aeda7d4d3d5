use: ""
short: Medir la escala y el desfase a doble cara de tu impresora
long: "Escribe una hoja para imprimir a doble cara. Te dice qué indicar en --measured y --drift.\nVuelve a imprimirla con esos valores para comprobarlos."
examples: "coffret calibrate\ncoffret calibrate --measured 97x98.5 --drift 1.5x-2"
