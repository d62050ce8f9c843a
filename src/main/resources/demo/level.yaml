# The demo's level. The camera shows 1600 by 900 around the origin; the scenery is a little larger, since it shakes.
version: 1
entities:
  - name: sky
    components:
      Transform: {}
      Sprite: {texture: "classpath:demo/sky.png", width: 1640, height: 920, layer: -3}
      Dusk: {fromColor: "#ffffff", toColor: "#8466b0"}
  - name: sun
    components:
      Transform: {x: 380, y: 40}
      Sprite: {texture: "classpath:demo/sun.png", width: 560, height: 560, layer: -2}
      Dusk: {fromY: 40, toY: -370, fromColor: "#ffffff", toColor: "#ff7050"}
  - name: land
    components:
      Transform: {y: -348}
      Sprite: {texture: "classpath:demo/land.png", width: 1640, height: 226, layer: -1}
      Dusk: {fromY: -348, toY: -348, fromColor: "#ffffff", toColor: "#605088"}

  # Two unseen roosts wander over the sky, and pull the flock apart and together again
  - components:
      Transform: {}
      Lure: &roost {pull: 70, reach: 1300}
      Wander: {angleX: 0, angleY: 1, rateX: 0.37, rateY: 0.61}
  - components:
      Transform: {}
      Lure: *roost
      Wander: {angleX: 3.3, angleY: 4, rateX: 0.29, rateY: 0.47}

  # Black bars, which hide what lies past the scenery in a window of another shape
  - components:
      Transform: {x: -5820}
      Sprite: &bar {color: "#000000", width: 10000, height: 10000, layer: 9}
  - components: {Transform: {x: 5820}, Sprite: *bar}
  - components: {Transform: {y: 5460}, Sprite: *bar}
  - components: {Transform: {y: -5460}, Sprite: *bar}
