- name: Potion
  cost: 1
  heals: 10
  description: Restores {{ heals }} PI.
- name: Acupuncture kit
  aliases: [apuncture kit, acupunture kit]
  cost: 1
  cures: [stone]
  description: A few well-placed needles turn [[ailments/stone|stone]] back into flesh.
- name: Detox tablet
  aliases: [detox tab]
  cost: 1
  cures: [poison]
  description: Neutralizes [[ailments/poison|poison]].
- name: Cold capsule
  cost: 1
  cures: [virus]
  description: Clears up a [[ailments/virus|virus]].
- name: Mental mallet
  cost: 1
  cures: [confusion]
  description: One smart tap ends [[ailments/confusion|confusion]].
- name: Watering bucket
  cost: 1
  cures: [mini]
  description: Grows a victim of [[ailments/mini|mini]] back to full size.
- name: Great potion
  cost: 2
  heals: 30
  description: Restores {{ heals }} PI.
- name: Maiden memory
  cost: 2
  cures: [frog]
  description: Gives a [[ailments/frog|frog]] its old shape back.
- name: Revival salts
  cost: 2
  cures: [unconsciousness]
  description: Wakes an [[ailments/unconsciousness|unconscious]] character.
- name: Ether
  cost: 2
  restores: 10
  description: Restores {{ restores }} MS.
- name: Wet nap
  cost: 2
  cures: [oil]
  description: Wipes off [[ailments/oil|oil]].
- name: Arthritis medicine
  aliases: [arithisis medicine]
  cost: 2
  cures: [disable]
  description: Loosens the joints of a [[ailments/disable|disabled]] character.
- name: Spring heels
  cost: 2
  cures: [dont-move]
  description: Frees a character from [[ailments/dont-move]].
- name: Inflatable clown
  cost: 2
  inflicts: [decoy]
  description: Makes its user a [[ailments/decoy|decoy]].
- name: Alarm
  aliases: [alarm tablet]
  cost: 2
  cures: [sleep]
  description: Ends [[ailments/sleep|sleep]].
