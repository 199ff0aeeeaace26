kind: scenario
version: 2
name: skidpad
notes: Steady cornering on a 50 m circle.
vehicle: roadster
setup: road
track: proving-ground
laps: 4
warm_tyres: true
driver:
  pace: 0.97
  edge_margin_m: 5
expect:
  end_reason: finished
  off_track_s: 0
  peak_lateral_g: [0.9, 1.2]
