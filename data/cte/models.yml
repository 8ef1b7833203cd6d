- name: Gear
  aliases: [Gears]
  limbs: true
  both_speeds: true
  description: A machine with arms and legs. No other model can punch, kick, or have both a ground and an air speed.
- name: Plane
  fatal_ram: true
  description: A winged aircraft that needs a runway.
- name: Jet
  fatal_ram: true
  description: The fastest thing in the sky.
- name: VTOL
  fatal_ram: true
  description: An aircraft that rises straight up, and can hover.
- name: Ground Vehicle
  origin: added
  description: Anything on wheels or tracks.
