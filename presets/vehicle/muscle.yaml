kind: vehicle
version: 2
name: muscle
notes: A heavy rear-drive coupe with a large engine.
engine: eight-atmo
body:
  mass_kg: 1784.6
  front_weight: 0.545
  centre_height_m: 0.5
  wheelbase_m: 2.72
  roll_inertia_kgm2: 640
  pitch_inertia_kgm2: 2700
  yaw_inertia_kgm2: 3150
  drag_area_m2: 0.684
  height_m: 1.38
  paint: "#dd651d"
front:
  track_m: 1.58
  unsprung_mass_kg: 46
  wheel_inertia_kgm2: 1.6
  spring_n_per_mm: 40
  bump_ns_per_m: 2800
  rebound_ns_per_m: 4100
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 24
  roll_centre_mm: 60
  camber_deg: -1.8
  anti_dive: 0.25
  rotor_diameter_mm: 352
  size: {width_mm: 255, aspect_percent: 40, rim_in: 19}
  measured_with: {width_mm: 255}
rear:
  track_m: 1.65
  unsprung_mass_kg: 48
  wheel_inertia_kgm2: 1.7
  spring_n_per_mm: 38
  bump_ns_per_m: 2600
  rebound_ns_per_m: 3800
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 13
  roll_centre_mm: 100
  camber_deg: -1.5
  anti_dive: 0.3
  anti_squat: 0.3
  rotor_diameter_mm: 330
  size: {width_mm: 275, aspect_percent: 40, rim_in: 19}
  differential: {type: limited-slip, preload_nm: 60, locking: 0.35}
  measured_with: {width_mm: 275}
steering:
  lock_deg: 36
  ratio: 16
brakes:
  torque_nm: 12000
  front_bias: 0.73
  handbrake_nm: 3800
gearbox:
  ratios: [3.237, 2.104, 1.422, 1.0, 0.814, 0.664]
  reverse: 3.32
  final_drive: 3.55
  shift_time_s: 0.2
  clutch_nm: 850
  launch_rpm: 3200
driveline:
  drive: rear
tank:
  capacity_l: 61
  behind_front_axle_m: 2.3
