# The example zone. docs/practice.md describes every key.
version: 2
name: Practice Meadow
start: gate

rooms:
  gate:   { title: "Practice Meadow, Gate", claimed: true, exits: { north: meadow, east: camp } }
  camp:   { title: "Practice Meadow, Kobold Camp", claimed: true, exits: { west: gate, north: brook } }
  meadow: { title: "Practice Meadow, Long Grass", exits: { south: gate, east: brook, west: warren, north: copse } }
  warren: { title: "Practice Meadow, Warren", exits: { east: meadow, northeast: copse } }
  brook:  { title: "Practice Meadow, Brook", exits: { west: meadow, south: camp, north: ridge } }
  copse:  { title: "Practice Meadow, Copse", exits: { south: meadow, southwest: warren, east: ridge } }
  ridge:  { title: "Practice Meadow, Ridge", exits: { west: copse, south: brook, down: cave } }
  cave:   { title: "Practice Meadow, Cave", nest: troll, exits: { up: ridge } }

species:
  rabbit: { name: field rabbit, health: 20, pack: 4, starves_after: 2000, emotes: [nibbles at the grass.] }
  wolf:
    { name: grey wolf, health: 70, hostile: true, radius: 2, pack: 3, eats: [rabbit], starves_after: 3000,
      emotes: [sniffs the air.] }
  troll:
    { name: cave troll, health: 190, hostile: true, monster: true, eats: [rabbit, wolf], starves_after: 8000,
      emotes: [scratches itself.] }
  kobold: { name: kobold, health: 40, hostile: true, emotes: [picks at its teeth.] }
  shepherd: { name: old shepherd, health: 60, emotes: [leans on a crook.] }

clusters:
  - { room: warren, species: rabbit, most: 4, every: 30 }
  - { room: brook, species: rabbit, most: 2, every: 60 }
  - { room: copse, species: wolf, most: 3, every: 120 }
  - { room: cave, species: troll, most: 1 }

patrols:
  circuit:
    loop: strict
    waypoints: [{ room: camp, dwell: 12 }, { room: ridge, dwell: 2 }, { room: meadow, dwell: 2 }]
  pasture:
    loop: yo-yo
    waypoints: [{ room: gate, dwell: 20 }, { room: meadow, dwell: 4 }, { room: warren, dwell: 8 }]

schedules:
  sentry:
    - { from: 6, to: 22, activity: patrol, patrol: circuit, emotes: [peers about.] }
    - { from: 22, to: 6, activity: sleep, room: camp }
  herder:
    - { from: 7, to: 19, activity: patrol, patrol: pasture }
    - { from: 19, to: 23, activity: idle, room: gate, emotes: [yawns.] }
    - { from: 23, to: 7, activity: sleep, room: gate }

residents:
  sentry: { species: kobold, room: camp, schedule: sentry }
  cook: { species: kobold, room: camp }
  herder: { species: shepherd, room: gate, schedule: herder, related: { gatekeeper: neighbours } }
  gatekeeper: { species: shepherd, room: gate }

conversations:
  neighbours:
    - ["Wolves again last night.", "They never come past the gate.", "Not yet."]
    - ["Looks like rain.", "It always does."]

replies:
  # What bigshot waits for.
  - { to: group, game: gs, say: [You are not currently in a group., Your group status is currently closed.] }

  # What Lich asks after a DragonRealms login.
  - to: info
    game: dr
    mono: true
    say: ["Name: Hunter   Race: Human   Guild: Ranger ", "Gender: Male   Age: 25   Circle: 5", "Encumbrance : None"]
  - { to: played, game: dr, say: ["Account Info for HUNTER:", "Current Account Status: Basic"] }
  - { to: exp, game: dr, mono: true, say: ["Circle: 5", "Large Edged: 20 00% clear", EXP HELP tells more.] }
  - to: ability
    game: dr
    say: [You recall the spells you have learned from your training., You have 0 available slots.]
  - to: flag
    game: dr
    mono: true
    say: ["Usage: FLAG", MonsterBold ON, "For other setting options, see AVOID, SET, and TOGGLE."]

  # What combat-trainer waits for.
  - { to: stance set, game: dr, say: [Setting your stance.] }
  - { to: stow, game: dr, say: [You put your broadsword in your sheath.] }
  - { to: inv, game: dr, say: [You aren't wearing anything like that., Use INVENTORY HELP for more options.] }
  - { to: sort, game: dr, say: [Your inventory is now arranged.] }
  - { to: hunt, game: dr, say: [You take note of the tracks here.] }
  - { to: tap, game: dr, say: [I could not find what you were referring to.] }
  - { to: skin, game: dr, say: [That cannot be skinned.] }
  - { to: release, game: dr, say: [You aren't preparing a spell.] }
