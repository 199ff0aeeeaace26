kind: tyre
version: 2
name: semi-slick
notes: A track-day tyre with few grooves that needs some heat.
reference_load_n: 4000
wet_sensitivity: 2.2
loose_grip: 0.62
longitudinal:
  b: 18
  c: 1.55
  d: 1.58
  e: 0.2
  load_sensitivity: 0.12
  peak_slip_shift: -0.05
  relaxation_length_m: 0.16
lateral:
  b: 15
  c: 1.42
  d: 1.54
  e: -0.7
  load_sensitivity: 0.13
  peak_slip_shift: 0.2
  relaxation_length_m: 0.3
pressure:
  cold_bar: 1.85
  optimum_bar: 2.2
  max_bar: 3.2
camber:
  best_deg: 3
  gain: 0.035
temperature:
  optimum_c: 78
  width_k: 40
  cold_loss: 0.22
  hot_loss: 0.26
wear:
  rate_percent_per_km: 5
  grip_threshold: 0.28
rolling:
  resistance: 0.012
thermal:
  surface_to_air_w_per_k: 7.5
  carcass_to_air_w_per_k: 15.5
tread:
  layout: directional
  grooves: 2
  blocks: 18
  sipes: 0
  depth_mm: 4.5
  groove_width_percent: 3.6
  cut_width_percent: 3.4
  cut_reach_percent: 88
  sweep_deg: 52
  zigzag: 0
sidewall:
  construction: Radial tubeless track day
  rating: "97W"
  paint: yellow
marks:
  pattern: ribs
  opacity: 0.75
