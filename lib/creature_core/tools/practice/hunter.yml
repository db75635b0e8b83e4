# The practice hunter, as dr-scripts wants a character described. A trial saves it as Hunter-setup.yaml.
gear:
  - :name: broadsword
    :is_worn: false
gear_sets:
  standard: []
weapon_training:
  Large Edged: broadsword
