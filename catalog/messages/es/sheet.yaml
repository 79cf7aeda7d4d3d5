paper-unknown: No existe el papel «{text}». Indica {known}, o sus lados, como 200x300mm.
paper-range: "El papel «{text}» no sirve: debe medir al menos {w}x{h}mm, y ningún lado puede pasar de {max}mm."
length: "«{text}» no es una longitud. Escribe, por ejemplo, 20mm, 40cm o 12in."
