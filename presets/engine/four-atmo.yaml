kind: engine
version: 2
name: four-atmo
notes: A high-revving 2.0 L four of 135 kW.
ecu: four-atmo-map
displacement_l: 2.0
torque_curve: # rpm, N·m
  - [600, 110]
  - [1000, 140]
  - [2000, 178]
  - [3000, 196]
  - [4000, 205]
  - [5000, 202]
  - [6000, 196]
  - [7000, 184.1]
  - [7500, 168]
idle_rpm: 750
limiter_rpm: 7500
inertia_kgm2: 0.13
