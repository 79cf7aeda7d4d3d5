extends: morris
age: 8
theme: classic
emblem: crown
rules: nine-mens-morris
