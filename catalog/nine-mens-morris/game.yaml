extends: morris
age: 8
theme: classic
rules: nine-mens-morris
