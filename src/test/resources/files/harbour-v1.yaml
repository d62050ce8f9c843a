version: 1
entities:
  - name: ship
    components:
      Transform: {x: 120, y: -40.5}
      Sprite: {texture: "classpath:ship.png", width: 32, height: 16}
      Cargo: {label: no, weight: 1500, kind: TIMBER, stops: [buoy]}
      Player:
    children:
      - components:
          Transform: {y: 12}
          Sprite: {color: "#ff8800", width: 4, height: 4, additive: true}
  - name: buoy
    components:
      Follows: ship
      DespawnOnExit: PLAYING
