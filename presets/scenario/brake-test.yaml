kind: scenario
version: 2
name: brake-test
notes: A full stop from 100 km/h.
vehicle: roadster
setup: road
track: proving-ground
warm_tyres: true
driver:
  task: brake
  speed_kmh: 100
expect:
  end_reason: finished
  distance_m: [32, 42] # 100 km/h at 0.94 to 1.23 g
