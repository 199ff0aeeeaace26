kind: scenario
version: 1
name: brake-test
notes: A full stop from 100 km/h.
vehicle: roadster
setup: road
track: proving-ground
warm_tyres: true
driver:
  task: brake
  speed_kmh: 100
