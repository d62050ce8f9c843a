entities:
  - components:
      Transform: {x: -50}
      Sprite: {texture: "classpath:art/ship.png", width: 32, height: 32}
  - components:
      Transform: {y: 20}
      Sprite:
        texture: {location: "classpath:art/coin.png", width: 16, height: 16}
        color: "#ffcc00"
        width: 16
        height: 16
      Animation: {frames: 4, fps: 8}
