fire:
  name: Fire Magic
  drain: 1
  inflicts: on-fire
  description: Flame and heat. It can set a target [[ailments/on-fire|on fire]].
wind:
  name: Wind Magic
  drain: 1
  inflicts: stunned
  description: Gales and thunderclaps. It can leave a target [[ailments/stunned|stunned]].
earth:
  name: Earth Magic
  drain: 1
  inflicts: dizzy
  description: Stone and tremors. It can make a target [[ailments/dizzy|dizzy]].
ice:
  name: Ice Magic
  drain: 1
  inflicts: cold
  description: Frost that turns steel brittle. It can leave a target [[ailments/cold|cold]].
light:
  name: Light Magic
  drain: 1
  inflicts: glow
  description: Radiance that clings. It can mark a target with a [[ailments/glow|glow]].
dark:
  name: Dark Magic
  drain: 1
  inflicts: blind
  description: Living shadow. It can strike a target [[ailments/blind|blind]].
healing:
  name: Healing Magic
  drain: 2
  description: Gives back lost hit points, at a heavier cost to the caster than any other school.
