# An effect on a `character` rule is repeated for `monster`, so that either side of a fight can suffer it.

- name: Covered
  passing: true
  description: Each time you act, the enemy who has you in its sights gets an attack on you.

- name: Blind
  aliases: [blindness]
  description: Halve your RA, and treat your RE as 0.
  effects:
    character.ra: &half-ra floor(ra / 2)
    character.re: 0
    monster.ra: *half-ra
    monster.re: 0

- name: Stone
  aliases: [petrified]
  description: You are a statue. The GM decides what that means for you, and what could chip you.

- name: Mini
  description: Halve your CA and CD. You are too small for your gear, and roll no weapon dice or armor dice.
  effects:
    <<: &no-gear
      character.corporeal_attack_dice: 0
      character.ethereal_attack_dice: 0
      character.corporeal_armor_dice: 0
      character.ethereal_armor_dice: 0
      character.range: 0
      monster.attack_dice: 0
      monster.armor_dice: 0
    character.ca: &half-ca floor(ca / 2)
    character.cd: &half-cd floor(cd / 2)
    monster.ca: *half-ca
    monster.cd: *half-cd

- name: Frog
  description: >-
    As [[ailments/mini|mini]], and spells are beyond you. Having both ailments halves your scores only once.
  effects:
    <<: *no-gear
    character.ca: &frog-ca ca if "mini" in ailments else floor(ca / 2)
    character.cd: &frog-cd cd if "mini" in ailments else floor(cd / 2)
    character.can_cast: false
    monster.ca: *frog-ca
    monster.cd: *frog-cd
    monster.can_cast: false

- name: Poison
  damage: 3d6
  description: Take {{ damage }} off your PI on each of your turns.

- name: Confusion
  description: >-
    Chance decides what you do. The GM may use the added table under
    [[chapters/ailments#confused-turns|confused turns]].

- name: Virus
  description: Wounds eat into your maximum PI as well as your current PI. The GM sets the rate.

- name: Oil
  description: Double the damage of any [[elements/fire|fire]] spell on you, then apply your defenses.
  effects:
    character.oiled: true
    monster.oiled: true

- name: Disable
  description: Attacks, specialties and trademarks are all denied to you.
  effects: &cannot-attack
    character.can_attack: false
    monster.can_attack: false

- name: Don't move
  description: You are stuck in your square, though you can still act.
  effects:
    character.move: 0

- name: Unconsciousness
  passing: true
  aliases: [unconscious, KO]
  description: >-
    You take no moves and no actions, and ordinary healing will not wake you. When the fight ends, a player character
    comes round with {{ value("character.waking_percent") }}% of their maximum PI.
  effects: &helpless
    <<: *cannot-attack
    character.move: 0

- name: Stun
  passing: true
  origin: added
  description: You lose your next turn, and then the stun ends.
  effects: *helpless

- name: Silence
  passing: true
  origin: added
  description: You have no voice, and so no spells, until the scene ends.
  effects:
    character.can_cast: false
    monster.can_cast: false

- name: Sleep
  passing: true
  origin: added
  description: You take no moves and no actions until you lose PI or the scene ends.
  effects: *helpless

- name: Decoy
  passing: true
  origin: added
  description: An enemy that is able to attack you must pick you over your allies. It lasts the scene, unless its source says otherwise.
