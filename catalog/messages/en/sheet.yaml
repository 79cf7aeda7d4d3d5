paper-unknown: There is no paper “{text}”. Give {known}, or its sides, such as 200x300mm.
paper-range: "The paper “{text}” cannot be used: it must be at least {w}x{h}mm, and no side may be over {max}mm."
length: "“{text}” is not a length. Write one such as 20mm, 40cm or 12in."
