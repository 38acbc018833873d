c: true
