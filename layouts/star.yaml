style: points
star: {size: 4, camp: 5}
