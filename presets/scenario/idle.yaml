kind: scenario
version: 2
name: idle
notes: Ten minutes parked with the engine running.
vehicle: roadster
setup: road
track: proving-ground
duration_s: 600
driver:
  task: idle
