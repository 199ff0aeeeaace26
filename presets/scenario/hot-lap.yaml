kind: scenario
version: 2
name: hot-lap
notes: Three laps from a standing start on cold tyres.
vehicle: roadster
setup: road
track: fellside
laps: 3
