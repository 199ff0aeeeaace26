kind: tyre
version: 2
name: street
notes: A road tyre that warms quickly, lasts long and copes with rain.
reference_load_n: 4000
wet_sensitivity: 1.0
longitudinal:
  b: 16
  c: 1.5
  d: 1.18
  e: 0.3
  load_sensitivity: 0.12
  peak_slip_shift: -0.05
  relaxation_length_m: 0.2
lateral:
  b: 13
  c: 1.35
  d: 1.15
  e: -0.5
  load_sensitivity: 0.14
  peak_slip_shift: 0.25
  relaxation_length_m: 0.4
pressure:
  cold_bar: 2.3
  optimum_bar: 2.6
  max_bar: 3.5
camber:
  best_deg: 2.5
  gain: 0.027
temperature:
  optimum_c: 60
  width_k: 45
  cold_loss: 0.12
  hot_loss: 0.25
wear:
  rate_percent_per_km: 2.5
  grip_threshold: 0.3
rolling:
  resistance: 0.0108
thermal:
  surface_to_air_w_per_k: 8.5
  carcass_to_air_w_per_k: 19.5
tread:
  layout: symmetric
  grooves: 4
  blocks: 64
  sipes: 2
  depth_mm: 8
  groove_width_percent: 3.8
  cut_width_percent: 1.7
  cut_reach_percent: 100
  sweep_deg: 28
  zigzag: 0
sidewall:
  construction: Radial tubeless all season
  rating: "97V"
  paint: white
marks:
  pattern: tread
  opacity: 0.5
