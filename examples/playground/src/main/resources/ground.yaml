entities:
  - components:
      Transform: {y: -330}
      Collider: {width: 1280, height: 60}
      Sprite: {color: "#39465e", width: 1280, height: 60}
  - name: fence
    components:
      Collider: {shape: chain, points: [{x: -640, y: -300}, {x: -640, y: 2000}, {x: 640, y: 2000}, {x: 640, y: -300}]}
  - name: ramp
    components:
      Transform: {x: -580, y: -290, rotation: -0.4}
      Collider: {width: 260, height: 80}
      Sprite: {color: "#39465e", width: 260, height: 80}
  - name: shelf
    components:
      Transform: {x: -400, y: -170}
      Collider: {width: 120, height: 8, oneWay: true}
      Sprite: {color: "#7d8fb3", width: 120, height: 8}
  - name: paddle
    components:
      Transform: {x: 500, y: -205}
      Collider: {width: 180, height: 14}
      RigidBody:
      Sprite: {color: "#5fc9a0", width: 180, height: 14}
  - name: motor
    components:
      Joint: {kind: hinge, b: paddle, anchor: {x: 500, y: -205}, motorSpeed: -1.5, motorForce: 200000}
