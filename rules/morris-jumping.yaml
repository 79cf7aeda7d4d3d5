extends: morris
move: knight
