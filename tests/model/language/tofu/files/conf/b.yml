b: [x, y]
