family: hunt
opens: flock
