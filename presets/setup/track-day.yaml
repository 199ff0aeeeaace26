kind: setup
version: 2
name: track-day
notes: Semi-slicks all round and a light fuel load.
fuel_l: 25
front:
  tyre: semi-slick
rear:
  tyre: semi-slick
