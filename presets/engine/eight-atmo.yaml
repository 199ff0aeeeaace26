kind: engine
version: 2
name: eight-atmo
notes: A 5.0 L V8 of 343 kW.
ecu: eight-atmo-map
displacement_l: 5.0
torque_curve: # rpm, N·m
  - [600, 290]
  - [1000, 360]
  - [2000, 460]
  - [3000, 520]
  - [4600, 569]
  - [5500, 550]
  - [6500, 500]
  - [7000, 467.9]
  - [7400, 425]
idle_rpm: 700
limiter_rpm: 7400
inertia_kgm2: 0.26
