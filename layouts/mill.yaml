style: points
rings: 3
