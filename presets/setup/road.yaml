kind: setup
version: 2
name: road
notes: Street tyres all round at their recommended pressure.
fuel_l: 40
front:
  tyre: street
rear:
  tyre: street
