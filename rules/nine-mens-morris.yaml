extends: morris
protection: while-others
