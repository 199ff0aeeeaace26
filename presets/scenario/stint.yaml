kind: scenario
version: 2
name: stint
notes: Twelve laps, long enough for pressures to settle and wear to show.
vehicle: roadster
setup: road
track: fellside
laps: 12
