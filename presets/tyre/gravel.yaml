kind: tyre
version: 2
name: gravel
notes: A rally tyre whose open blocks dig into loose ground, and squirm on asphalt.
reference_load_n: 4000
wet_sensitivity: 0.7
loose_grip: 1.35
longitudinal:
  b: 11
  c: 1.4
  d: 1.04
  e: 0.4
  load_sensitivity: 0.1
  peak_slip_shift: -0.05
  relaxation_length_m: 0.25
lateral:
  b: 9
  c: 1.3
  d: 1.0
  e: -0.3
  load_sensitivity: 0.11
  peak_slip_shift: 0.2
  relaxation_length_m: 0.45
pressure:
  cold_bar: 1.9
  optimum_bar: 2.1
  max_bar: 3.4
camber:
  best_deg: 2
  gain: 0.022
temperature:
  optimum_c: 50
  width_k: 50
  cold_loss: 0.08
  hot_loss: 0.25
wear:
  rate_percent_per_km: 5
  grip_threshold: 0.35
  heat_sensitivity: 0.8
  wet_share: 0.4
rolling:
  resistance: 0.016
tread:
  layout: asymmetric
  grooves: 3
  blocks: 40
  sipes: 0
  depth_mm: 10
  groove_width_percent: 5.5
  cut_width_percent: 5
  cut_reach_percent: 100
  sweep_deg: 14
  zigzag: 0
sidewall:
  construction: Radial reinforced gravel
  rating: "94H"
  paint: yellow
marks:
  pattern: tread
  opacity: 0.55
