- name: Conscious
  description: You have hit points left, and act without penalty.
- name: Unconscious
  aliases: [knocked out]
  description: >-
    Your hit points are anywhere from 0 down to {{ value("character.death_line") }}. You are out until an hour has
    gone by or a healing spell is cast on you.
- name: Dead
  description: Your hit points have fallen below {{ value("character.death_line") }}.
