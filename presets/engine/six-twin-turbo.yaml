kind: engine
version: 2
name: six-twin-turbo
notes: A 3.8 L twin-turbo six of 420 kW.
ecu: six-twin-turbo-map
displacement_l: 3.8
torque_curve: # rpm, N·m
  - [600, 180]
  - [1000, 225]
  - [2000, 295]
  - [3300, 328]
  - [5500, 328]
  - [6800, 304]
  - [7200, 275]
idle_rpm: 800
limiter_rpm: 7200
inertia_kgm2: 0.2
turbo:
  boost_bar: 0.95
  full_boost_rpm: 3300
  lag_s: 0.35
