kind: tyre
version: 2
name: used
notes: An aged road tyre with hard rubber and shallow tread.
reference_load_n: 4000
wet_sensitivity: 1.4
loose_grip: 0.95
longitudinal:
  b: 15
  c: 1.5
  d: 1.05
  e: 0.3
  load_sensitivity: 0.13
  peak_slip_shift: -0.05
  relaxation_length_m: 0.22
lateral:
  b: 12
  c: 1.35
  d: 1.0
  e: -0.5
  load_sensitivity: 0.15
  peak_slip_shift: 0.25
  relaxation_length_m: 0.45
pressure:
  cold_bar: 2.2
  optimum_bar: 2.5
  max_bar: 3.5
camber:
  best_deg: 2.3
  gain: 0.022
temperature:
  optimum_c: 62
  width_k: 45
  cold_loss: 0.12
  hot_loss: 0.28
wear:
  rate_percent_per_km: 3.2
  grip_threshold: 0.4
rolling:
  resistance: 0.0115
thermal:
  surface_to_air_w_per_k: 8.5
  carcass_to_air_w_per_k: 19.5
tread:
  layout: symmetric
  grooves: 3
  blocks: 52
  sipes: 1
  depth_mm: 5
  groove_width_percent: 3.2
  cut_width_percent: 2.2
  cut_reach_percent: 100
  sweep_deg: -12
  zigzag: 0.7
sidewall:
  construction: Steel belted radial
  rating: "91H"
  paint: none
marks:
  pattern: tread
  opacity: 0.35
