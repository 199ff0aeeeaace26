kind: scenario
version: 2
name: drift
notes: Half a minute held sideways.
vehicle: coupe
setup: road
track: proving-ground
duration_s: 30
driver:
  task: drift
  speed_kmh: 55
  drift_angle_deg: 25
