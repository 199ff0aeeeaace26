kind: scenario
version: 2
name: burnout
notes: A standing burnout until a tyre blows.
vehicle: roadster
setup: road
track: proving-ground
duration_s: 900
driver:
  task: burnout
