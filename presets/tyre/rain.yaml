kind: tyre
version: 2
name: rain
notes: A soft racing wet that grips best in rain, and overheats and wears out on a dry road.
reference_load_n: 4000
wet_sensitivity: 0.55
loose_grip: 0.9
longitudinal:
  b: 16
  c: 1.5
  d: 1.4
  e: 0.3
  load_sensitivity: 0.12
  peak_slip_shift: -0.05
  relaxation_length_m: 0.2
lateral:
  b: 13
  c: 1.38
  d: 1.36
  e: -0.5
  load_sensitivity: 0.14
  peak_slip_shift: 0.25
  relaxation_length_m: 0.38
pressure:
  cold_bar: 2.0
  optimum_bar: 2.15
  max_bar: 3.2
camber:
  best_deg: 2
  gain: 0.022
temperature:
  optimum_c: 40
  width_k: 32
  cold_loss: 0.14
  hot_loss: 0.34
wear:
  rate_percent_per_km: 12
  grip_threshold: 0.35
  heat_sensitivity: 1.5
  wet_share: 0.2
rolling:
  resistance: 0.014
tread:
  layout: directional
  grooves: 4
  blocks: 36
  sipes: 0
  depth_mm: 6.5
  groove_width_percent: 4.2
  cut_width_percent: 4.2
  cut_reach_percent: 100
  sweep_deg: 48
  zigzag: 0
sidewall:
  construction: Radial tubeless full wet
  rating: "94H"
  paint: white
marks:
  pattern: tread
  opacity: 0.55
