extends: hats
returns: false
winner: survivor
