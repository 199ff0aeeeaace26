kind: station
version: 2
name: roadside
notes: A filling station with a tyre bay that stocks every compound.
area:
  distance_m: 110
  side: right
pump:
  price_per_l: 1.85
  rate_l_per_min: 120
workshop:
  fitting_time_s: 6
stock:
  shelf_1: {compound: used, price: 35, count: 16}
  shelf_2: {compound: street, price: 90, count: 24}
  shelf_3: {compound: sport, price: 140, count: 16}
  shelf_4: {compound: semi-slick, price: 210, count: 12}
  shelf_5: {compound: slick, price: 320, count: 12}
  shelf_6: {compound: any, price: 200, count: 24}
