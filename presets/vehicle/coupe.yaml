kind: vehicle
version: 2
name: coupe
notes: A turbocharged rear-drive coupe with plenty of steering lock.
engine: six-turbo
body:
  mass_kg: 1480
  front_weight: 0.53
  centre_height_m: 0.47
  wheelbase_m: 2.55
  roll_inertia_kgm2: 500
  pitch_inertia_kgm2: 1900
  yaw_inertia_kgm2: 2250
  drag_area_m2: 0.66
  height_m: 1.29
  paint: "#1d55ad"
front:
  track_m: 1.56
  unsprung_mass_kg: 40
  wheel_inertia_kgm2: 1.3
  spring_n_per_mm: 38
  bump_ns_per_m: 2500
  rebound_ns_per_m: 3600
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 22
  roll_centre_mm: 60
  camber_deg: -2
  anti_dive: 0.25
  rotor_diameter_mm: 340
  size: {width_mm: 245, aspect_percent: 40, rim_in: 18}
  measured_with: {width_mm: 245}
rear:
  track_m: 1.57
  unsprung_mass_kg: 42
  wheel_inertia_kgm2: 1.4
  spring_n_per_mm: 36
  bump_ns_per_m: 2400
  rebound_ns_per_m: 3400
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 13
  roll_centre_mm: 95
  camber_deg: -1.5
  toe_deg: 0.1
  anti_dive: 0.3
  anti_squat: 0.3
  rotor_diameter_mm: 325
  size: {width_mm: 265, aspect_percent: 40, rim_in: 18}
  differential: {type: limited-slip, preload_nm: 80, locking: 0.45}
  measured_with: {width_mm: 265}
steering:
  lock_deg: 45
  ratio: 14
brakes:
  torque_nm: 9800
  front_bias: 0.72
  handbrake_nm: 3400
gearbox:
  ratios: [3.62, 2.19, 1.54, 1.21, 1.0, 0.79]
  reverse: 3.44
  final_drive: 3.46
  shift_time_s: 0.18
  clutch_nm: 720
  launch_rpm: 3400
driveline:
  drive: rear
tank:
  capacity_l: 55
  behind_front_axle_m: 2.15
