kind: vehicle
version: 2
name: hatch
notes: A front-drive five-door.
engine: four-economy
body:
  mass_kg: 1190
  front_weight: 0.61
  centre_height_m: 0.48
  wheelbase_m: 2.55
  roll_inertia_kgm2: 420
  pitch_inertia_kgm2: 1550
  yaw_inertia_kgm2: 1800
  drag_area_m2: 0.7
  height_m: 1.45
  paint: "#e1ad19"
front:
  track_m: 1.53
  unsprung_mass_kg: 34
  wheel_inertia_kgm2: 0.9
  spring_n_per_mm: 32
  bump_ns_per_m: 2200
  rebound_ns_per_m: 3200
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 12
  roll_centre_mm: 60
  camber_deg: -1.7
  anti_dive: 0.25
  rotor_diameter_mm: 280
  size: {width_mm: 205, aspect_percent: 50, rim_in: 16}
  measured_with: {width_mm: 205}
rear:
  track_m: 1.52
  unsprung_mass_kg: 30
  wheel_inertia_kgm2: 0.85
  spring_n_per_mm: 24
  bump_ns_per_m: 1600
  rebound_ns_per_m: 2300
  fast_bump: 0.5
  fast_rebound: 0.7
  anti_roll_n_per_mm: 24
  roll_centre_mm: 110
  camber_deg: -1.5
  toe_deg: 0.1
  anti_dive: 0.3
  rotor_diameter_mm: 255
  size: {width_mm: 205, aspect_percent: 50, rim_in: 16}
  measured_with: {width_mm: 205}
steering:
  lock_deg: 37
  ratio: 14.5
brakes:
  torque_nm: 7000
  front_bias: 0.79
  handbrake_nm: 2200
gearbox:
  ratios: [3.58, 2.02, 1.38, 1.05, 0.85, 0.72]
  reverse: 3.42
  final_drive: 4.2
  shift_time_s: 0.22
  clutch_nm: 260
  launch_rpm: 3000
driveline:
  drive: front
tank:
  capacity_l: 48
  behind_front_axle_m: 2.15
