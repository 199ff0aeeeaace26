kind: engine
version: 2
name: four-economy
notes: A 1.6 L four of 97 kW.
ecu: four-economy-map
displacement_l: 1.6
torque_curve: # rpm, N·m
  - [600, 85]
  - [1000, 105]
  - [2000, 135]
  - [3000, 149]
  - [4500, 162]
  - [5500, 158]
  - [6300, 147]
  - [6800, 131]
idle_rpm: 750
limiter_rpm: 6800
inertia_kgm2: 0.11
