spring:
  application:
    name: murmuration

server:
  address: 127.0.0.1

management:
  endpoints:
    web:
      exposure:
        include: health, systems, ticks, inspector, profiler

mainspring:
  demo:
    birds: 10000
  window:
    title: Murmuration
  input:
    actions:
      left: LEFT, A, GAMEPAD_LEFT_STICK_LEFT, GAMEPAD_DPAD_LEFT
      right: RIGHT, D, GAMEPAD_LEFT_STICK_RIGHT, GAMEPAD_DPAD_RIGHT
      up: UP, W, GAMEPAD_LEFT_STICK_UP, GAMEPAD_DPAD_UP
      down: DOWN, S, GAMEPAD_LEFT_STICK_DOWN, GAMEPAD_DPAD_DOWN
      dive: SPACE, GAMEPAD_A
      start: ENTER, GAMEPAD_START
      pause: ESCAPE, P, GAMEPAD_START
      quit: Q, GAMEPAD_BACK
      mute: M
      fullscreen: F11
