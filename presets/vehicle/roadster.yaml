kind: vehicle
version: 2
name: roadster
notes: A light rear-drive two-seater.
engine: four-atmo
body:
  mass_kg: 1217.6
  front_weight: 0.525
  centre_height_m: 0.45
  wheelbase_m: 2.31
  roll_inertia_kgm2: 380
  pitch_inertia_kgm2: 1300
  yaw_inertia_kgm2: 1550
  drag_area_m2: 0.65
  height_m: 1.23
  paint: "#bc271d"
front:
  track_m: 1.495
  unsprung_mass_kg: 32
  wheel_inertia_kgm2: 0.95
  spring_n_per_mm: 28
  bump_ns_per_m: 1900
  rebound_ns_per_m: 2800
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 20
  roll_centre_mm: 60
  camber_deg: -2
  anti_dive: 0.1
  rotor_diameter_mm: 280
  size: {width_mm: 205, aspect_percent: 45, rim_in: 17}
  measured_with: {width_mm: 205}
rear:
  track_m: 1.505
  unsprung_mass_kg: 32
  wheel_inertia_kgm2: 0.95
  spring_n_per_mm: 26
  bump_ns_per_m: 1800
  rebound_ns_per_m: 2600
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 15
  roll_centre_mm: 90
  camber_deg: -1.8
  anti_dive: 0.1
  anti_squat: 0.3
  rotor_diameter_mm: 280
  size: {width_mm: 205, aspect_percent: 45, rim_in: 17}
  differential: {type: limited-slip, preload_nm: 40, locking: 0.3}
  measured_with: {width_mm: 205}
steering:
  lock_deg: 38
  ratio: 15.5
brakes:
  torque_nm: 7400
  front_bias: 0.73
  handbrake_nm: 2400
gearbox:
  ratios: [5.087, 2.991, 2.035, 1.594, 1.286, 1.0]
  reverse: 4.696
  final_drive: 2.87
  shift_time_s: 0.2
  clutch_nm: 340
  launch_rpm: 3200
driveline:
  drive: rear
tank:
  capacity_l: 45
  behind_front_axle_m: 1.95
