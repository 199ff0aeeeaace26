kind: engine
version: 2
name: six-turbo
notes: A 3.0 L turbocharged six of 270 kW.
ecu: six-turbo-map
displacement_l: 3.0
torque_curve: # rpm, N·m
  - [600, 150]
  - [1000, 190]
  - [2000, 245]
  - [3000, 265]
  - [4500, 265]
  - [5500, 250]
  - [6300, 228]
  - [7000, 195]
idle_rpm: 750
limiter_rpm: 7000
inertia_kgm2: 0.19
turbo:
  boost_bar: 0.8
  full_boost_rpm: 3000
  lag_s: 0.45
