kind: station
version: 2
name: race-pit
notes: A pit crew with a fast rig, where nothing is charged.
area:
  distance_m: 110
  side: right
  approach_m: 90
pump:
  price_per_l: 0
  rate_l_per_min: 600
workshop:
  fitting_time_s: 3
stock:
  shelf_1: {compound: any, price: 0, count: 200}
  shelf_2: {compound: "", price: 0, count: 0}
  shelf_3: {compound: "", price: 0, count: 0}
  shelf_4: {compound: "", price: 0, count: 0}
  shelf_5: {compound: "", price: 0, count: 0}
  shelf_6: {compound: "", price: 0, count: 0}
