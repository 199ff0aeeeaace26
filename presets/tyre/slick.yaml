kind: tyre
version: 2
name: slick
notes: A racing tyre for dry roads that is poor until it is hot.
reference_load_n: 4000
wet_sensitivity: 3.5
loose_grip: 0.48
longitudinal:
  b: 19
  c: 1.58
  d: 1.78
  e: 0.15
  load_sensitivity: 0.11
  peak_slip_shift: -0.05
  relaxation_length_m: 0.14
lateral:
  b: 16
  c: 1.46
  d: 1.72
  e: -0.8
  load_sensitivity: 0.12
  peak_slip_shift: 0.18
  relaxation_length_m: 0.26
pressure:
  cold_bar: 1.7
  optimum_bar: 2.1
  max_bar: 3.0
camber:
  best_deg: 3.2
  gain: 0.04
temperature:
  optimum_c: 88
  width_k: 38
  cold_loss: 0.28
  hot_loss: 0.28
wear:
  rate_percent_per_km: 7
  grip_threshold: 0.25
rolling:
  resistance: 0.0125
thermal:
  surface_to_air_w_per_k: 7
  carcass_to_air_w_per_k: 13.2
tread:
  layout: symmetric
  grooves: 0
  blocks: 0
  sipes: 0
  depth_mm: 3
  groove_width_percent: 3.8
  cut_width_percent: 1.7
  cut_reach_percent: 100
  sweep_deg: 0
  zigzag: 0
sidewall:
  construction: Competition use only
  rating: "S4"
  paint: red
marks:
  pattern: solid
  opacity: 0.9
