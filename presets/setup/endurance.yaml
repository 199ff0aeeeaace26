kind: setup
version: 2
name: endurance
notes: Sport tyres and a large, full tank.
fuel_l: 90
tank_l: 90
front:
  tyre: sport
rear:
  tyre: sport
