version: 1
name: Busy Pit
start: pit
rooms:
  pit: { title: Busy Pit }
species:
  kobold: { name: kobold, health: 40, hostile: true }
  troll: { name: cave troll, health: 190, hostile: true }
clusters:
  - { room: pit, species: kobold, most: 3, every: 3 }
  - { room: pit, species: troll, most: 2, every: 10 }
