family: mills
pieces: 9
flying: 3
protection: until-last
