entities:
  - components:
      Sprite: {color: "#3060c0", width: 32, height: 16}
    children:
      - components:
          Transform: {y: 12}
          Sprite: {width: 4, height: 8}
