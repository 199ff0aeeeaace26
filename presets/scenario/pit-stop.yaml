kind: scenario
version: 2
name: pit-stop
notes: Four laps on worn tyres and little fuel, with a stop after the second.
vehicle: roadster
setup:
  base: road
  fuel_l: 4
  front: {durability: 0.35}
  rear: {durability: 0.35}
track: fellside
station: roadside
laps: 4
stop:
  every_laps: 2
  order: track-day
