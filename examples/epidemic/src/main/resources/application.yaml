mainspring:
  seed: 1
  clock:
    mode: unpaced
  window:
    enabled: false
