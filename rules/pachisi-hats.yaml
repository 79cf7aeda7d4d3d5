extends: pachisi
captures: carry
tries: 3
enter: {barred: false, already: false}
pairs: share
