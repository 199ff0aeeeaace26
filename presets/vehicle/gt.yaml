kind: vehicle
version: 2
name: gt
notes: An all-wheel-drive grand tourer with wings and staggered sizes.
engine: six-twin-turbo
body:
  mass_kg: 1760
  front_weight: 0.54
  centre_height_m: 0.46
  wheelbase_m: 2.78
  roll_inertia_kgm2: 600
  pitch_inertia_kgm2: 2700
  yaw_inertia_kgm2: 3150
  drag_area_m2: 0.74
  height_m: 1.33
  paint: "#2790b3"
front:
  track_m: 1.62
  unsprung_mass_kg: 48
  wheel_inertia_kgm2: 1.8
  spring_n_per_mm: 62
  bump_ns_per_m: 3500
  rebound_ns_per_m: 5000
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 14
  roll_centre_mm: 55
  camber_deg: -1.6
  roll_camber: 0.85
  anti_dive: 0.25
  downforce_area_m2: 0.3
  rotor_diameter_mm: 390
  size: {width_mm: 255, aspect_percent: 40, rim_in: 20}
  differential: {type: limited-slip, preload_nm: 20, locking: 0.15}
  measured_with: {width_mm: 255, downforce_area_m2: 0.3}
rear:
  track_m: 1.63
  unsprung_mass_kg: 50
  wheel_inertia_kgm2: 1.95
  spring_n_per_mm: 60
  bump_ns_per_m: 3400
  rebound_ns_per_m: 4800
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 34
  roll_centre_mm: 90
  camber_deg: -1.5
  toe_deg: 0.1
  anti_dive: 0.3
  anti_squat: 0.3
  downforce_area_m2: 0.3
  rotor_diameter_mm: 380
  size: {width_mm: 285, aspect_percent: 35, rim_in: 20}
  differential: {type: limited-slip, preload_nm: 70, locking: 0.35}
  measured_with: {width_mm: 285, downforce_area_m2: 0.3}
steering:
  lock_deg: 35
  ratio: 14
brakes:
  torque_nm: 13500
  front_bias: 0.71
  handbrake_nm: 4000
gearbox:
  ratios: [4.056, 2.301, 1.595, 1.248, 1.001, 0.796]
  reverse: 3.383
  final_drive: 3.7
  shift_time_s: 0.08
  clutch_nm: 950
  launch_rpm: 3800
driveline:
  drive: all
  front_share: 0.35
  centre: {type: limited-slip, preload_nm: 100, locking: 0.3}
tank:
  capacity_l: 74
  behind_front_axle_m: 2.35
