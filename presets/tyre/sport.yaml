kind: tyre
version: 2
name: sport
notes: A fast road tyre with a stiffer carcass.
reference_load_n: 4000
wet_sensitivity: 1.4
loose_grip: 0.82
longitudinal:
  b: 17
  c: 1.52
  d: 1.38
  e: 0.25
  load_sensitivity: 0.12
  peak_slip_shift: -0.05
  relaxation_length_m: 0.18
lateral:
  b: 14
  c: 1.38
  d: 1.34
  e: -0.6
  load_sensitivity: 0.14
  peak_slip_shift: 0.22
  relaxation_length_m: 0.35
pressure:
  cold_bar: 2.1
  optimum_bar: 2.42
  max_bar: 3.4
camber:
  best_deg: 2.7
  gain: 0.03
temperature:
  optimum_c: 68
  width_k: 42
  cold_loss: 0.16
  hot_loss: 0.25
wear:
  rate_percent_per_km: 3.5
  grip_threshold: 0.3
rolling:
  resistance: 0.0115
thermal:
  surface_to_air_w_per_k: 8
  carcass_to_air_w_per_k: 18
tread:
  layout: asymmetric
  grooves: 3
  blocks: 36
  sipes: 0
  depth_mm: 6.5
  groove_width_percent: 5.4
  cut_width_percent: 2.1
  cut_reach_percent: 72
  sweep_deg: 22
  zigzag: 0
sidewall:
  construction: Radial tubeless extra load
  rating: "97Y"
  paint: orange
marks:
  pattern: ribs
  opacity: 0.6
