mainspring:
  window:
    title: Playground
    background: "#1d2330"
  scenes: classpath:ground.yaml
  input:
    actions:
      left: LEFT, A
      right: RIGHT, D
      down: DOWN, S
      jump: SPACE, UP, W
