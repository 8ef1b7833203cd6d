# Each row of a class table is a running total, not a gain to add to the row above.

- name: Grunt
  description: The line soldier. Nobody hits harder with a weapon or stands longer in armor.
  adjusts: {str: +1, ref: +1, wil: +1, rea: -1, lck: -1}
  trademark: total-damage
  levels:
    - {level: 1, pi: 5, ms: 2, ca: 1, cd: 1, ra: 1, re: 0, pa: 1, pe: 0, ea: 0, ed: 0, rc: 0, specialty: smash}
    - {level: 2, pi: 10, ms: 4, ca: 2, cd: 2, ra: 2, re: 1, pa: 2, pe: 1, ea: 1, ed: 1, rc: 1, specialty: brainbust}
    - {level: 3, pi: 15, ms: 6, ca: 3, cd: 3, ra: 3, re: 2, pa: 3, pe: 2, ea: 1, ed: 1, rc: 1, specialty: charge}
    - {level: 4, pi: 20, ms: 8, ca: 4, cd: 4, ra: 4, re: 2, pa: 4, pe: 2, ea: 2, ed: 2, rc: 2, specialty: duel}
    - {level: 5, pi: 25, ms: 10, ca: 5, cd: 5, ra: 5, re: 3, pa: 5, pe: 3, ea: 2, ed: 2, rc: 2, specialty: hamstring}
    - {level: 6, pi: 30, ms: 12, ca: 6, cd: 6, ra: 6, re: 4, pa: 6, pe: 4, ea: 3, ed: 3, rc: 3, raise: str}
    - {level: 7, pi: 35, ms: 14, ca: 7, cd: 7, ra: 7, re: 4, pa: 7, pe: 4, ea: 3, ed: 3, rc: 3, specialty: focus}
    - {level: 8, pi: 40, ms: 16, ca: 8, cd: 8, ra: 8, re: 5, pa: 8, pe: 5, ea: 4, ed: 4, rc: 4, specialty: shockwave}
    - {level: 9, pi: 45, ms: 18, ca: 9, cd: 9, ra: 9, re: 6, pa: 9, pe: 6, ea: 4, ed: 4, rc: 4, specialty: return}
    - {level: 10, pi: 50, ms: 20, ca: 10, cd: 10, ra: 10, re: 6, pa: 10, pe: 6, ea: 4, ed: 4, rc: 4, specialty: cow}
    - {level: 11, pi: 55, ms: 22, ca: 11, cd: 11, ra: 11, re: 7, pa: 11, pe: 7, ea: 5, ed: 5, rc: 5, specialty: raid}
    - {level: 12, pi: 60, ms: 24, ca: 12, cd: 12, ra: 12, re: 8, pa: 12, pe: 8, ea: 6, ed: 6, rc: 6, raise: str}

- name: Chaplain
  description: A field surgeon who works by prayer, mending the troop and burning its enemies with holy light.
  adjusts: {per: +1, rea: +1, wil: +1, str: -1, lck: -1}
  trademark: prayer-revival
  levels:
    - {level: 1, pi: 4, ms: 4, ca: 0, cd: 0, ra: 0, re: 0, pa: 0, pe: 0, ea: 0, ed: 1, rc: 0, specialty: detox}
    - {level: 2, pi: 8, ms: 8, ca: 1, cd: 1, ra: 1, re: 1, pa: 1, pe: 1, ea: 1, ed: 2, rc: 1, specialty: heal}
    - {level: 3, pi: 12, ms: 12, ca: 1, cd: 2, ra: 2, re: 1, pa: 2, pe: 2, ea: 2, ed: 3, rc: 1, specialty: smite}
    - {level: 4, pi: 16, ms: 16, ca: 2, cd: 2, ra: 2, re: 2, pa: 2, pe: 2, ea: 2, ed: 4, rc: 2, specialty: purify}
    - {level: 5, pi: 20, ms: 20, ca: 2, cd: 3, ra: 3, re: 2, pa: 3, pe: 3, ea: 3, ed: 5, rc: 2, specialty: revive}
    - {level: 6, pi: 24, ms: 24, ca: 3, cd: 4, ra: 4, re: 3, pa: 4, pe: 4, ea: 4, ed: 6, rc: 3, raise: wil}
    - {level: 7, pi: 28, ms: 28, ca: 3, cd: 4, ra: 4, re: 3, pa: 4, pe: 4, ea: 4, ed: 7, rc: 3, specialty: heal-more}
    - {level: 8, pi: 32, ms: 32, ca: 4, cd: 5, ra: 5, re: 4, pa: 5, pe: 5, ea: 5, ed: 8, rc: 4, specialty: cure-all}
    - {level: 9, pi: 36, ms: 36, ca: 4, cd: 6, ra: 6, re: 4, pa: 6, pe: 6, ea: 6, ed: 9, rc: 4, specialty: cleanse}
    - {level: 10, pi: 40, ms: 40, ca: 5, cd: 6, ra: 6, re: 5, pa: 6, pe: 6, ea: 6, ed: 10, rc: 5, specialty: heal-all}
    - {level: 11, pi: 44, ms: 44, ca: 5, cd: 7, ra: 7, re: 5, pa: 7, pe: 7, ea: 7, ed: 11, rc: 5, specialty: resurrect}
    - {level: 12, pi: 48, ms: 48, ca: 6, cd: 8, ra: 8, re: 6, pa: 8, pe: 8, ea: 8, ed: 12, rc: 6, raise: wil}

- name: Keeper
  description: The troop's artillery, sworn to guard a tome in which fire, water, earth and wind are bound.
  adjusts: {rea: +1, wil: +1, lck: +1, str: -1, per: -1}
  trademark: free-casting
  levels:
    - {level: 1, pi: 3, ms: 4, ca: 0, cd: 0, ra: 0, re: 0, pa: 0, pe: 0, ea: 1, ed: 1, rc: 0, specialty: elemental-shot}
    - {level: 2, pi: 6, ms: 8, ca: 1, cd: 1, ra: 1, re: 1, pa: 1, pe: 1, ea: 2, ed: 2, rc: 1, specialty: elemental-endowment}
    - {level: 3, pi: 9, ms: 12, ca: 1, cd: 1, ra: 1, re: 1, pa: 2, pe: 2, ea: 3, ed: 3, rc: 2, specialty: elemental-blast}
    - {level: 4, pi: 12, ms: 16, ca: 2, cd: 2, ra: 2, re: 2, pa: 2, pe: 2, ea: 4, ed: 4, rc: 2, specialty: elemental-shield}
    - {level: 5, pi: 15, ms: 20, ca: 2, cd: 2, ra: 2, re: 2, pa: 3, pe: 3, ea: 5, ed: 5, rc: 3, specialty: elemental-explosion}
    - {level: 6, pi: 18, ms: 24, ca: 3, cd: 3, ra: 3, re: 3, pa: 4, pe: 4, ea: 6, ed: 6, rc: 4, raise: rea}
    - {level: 7, pi: 21, ms: 28, ca: 3, cd: 3, ra: 3, re: 3, pa: 4, pe: 4, ea: 7, ed: 7, rc: 4, specialty: elemental-pillar}
    - {level: 8, pi: 24, ms: 32, ca: 4, cd: 4, ra: 4, re: 4, pa: 5, pe: 5, ea: 8, ed: 8, rc: 5, specialty: elemental-endowment-8}
    - {level: 9, pi: 27, ms: 36, ca: 4, cd: 4, ra: 4, re: 4, pa: 6, pe: 6, ea: 9, ed: 9, rc: 6, specialty: elemental-conjuration}
    - {level: 10, pi: 30, ms: 40, ca: 5, cd: 5, ra: 5, re: 5, pa: 6, pe: 6, ea: 10, ed: 10, rc: 6, specialty: elemental-pinion}
    - {level: 11, pi: 33, ms: 44, ca: 5, cd: 5, ra: 5, re: 5, pa: 7, pe: 7, ea: 11, ed: 11, rc: 7, specialty: elemental-apotheosis}
    - {level: 12, pi: 36, ms: 48, ca: 6, cd: 6, ra: 6, re: 6, pa: 8, pe: 8, ea: 12, ed: 12, rc: 8, raise: rea}

- name: Shinobi
  description: Scout, thief and assassin. Quick to act and hard to hit, but easy to break.
  adjusts: {ref: +1, per: +1, lck: +1, str: -1, rea: -1}
  trademark: override-action
  levels:
    - {level: 1, pi: 3, ms: 2, ca: 0, cd: 0, ra: 0, re: 1, pa: 0, pe: 1, ea: 0, ed: 0, rc: 1, specialty: snatch}
    - {level: 2, pi: 6, ms: 4, ca: 1, cd: 1, ra: 1, re: 2, pa: 1, pe: 2, ea: 1, ed: 1, rc: 2, specialty: hide}
    - {level: 3, pi: 9, ms: 6, ca: 2, cd: 1, ra: 2, re: 3, pa: 2, pe: 3, ea: 1, ed: 1, rc: 3, specialty: quack}
    - {level: 4, pi: 12, ms: 8, ca: 2, cd: 2, ra: 2, re: 4, pa: 2, pe: 4, ea: 2, ed: 2, rc: 4, specialty: mugging}
    - {level: 5, pi: 15, ms: 10, ca: 3, cd: 2, ra: 3, re: 5, pa: 3, pe: 5, ea: 2, ed: 2, rc: 5, specialty: smoke-bomb}
    - {level: 6, pi: 18, ms: 12, ca: 4, cd: 3, ra: 4, re: 6, pa: 4, pe: 6, ea: 3, ed: 3, rc: 6, raise: ref}
    - {level: 7, pi: 21, ms: 14, ca: 4, cd: 3, ra: 4, re: 7, pa: 4, pe: 7, ea: 3, ed: 3, rc: 7, specialty: toss}
    - {level: 8, pi: 24, ms: 16, ca: 5, cd: 4, ra: 5, re: 8, pa: 5, pe: 8, ea: 4, ed: 4, rc: 8, specialty: shuffle}
    - {level: 9, pi: 27, ms: 18, ca: 6, cd: 4, ra: 6, re: 9, pa: 6, pe: 9, ea: 4, ed: 4, rc: 9, specialty: kamikaze}
    - {level: 10, pi: 30, ms: 20, ca: 6, cd: 5, ra: 6, re: 10, pa: 6, pe: 10, ea: 5, ed: 5, rc: 10, specialty: duplicate}
    - {level: 11, pi: 33, ms: 22, ca: 7, cd: 5, ra: 7, re: 11, pa: 7, pe: 11, ea: 5, ed: 5, rc: 11, specialty: assassinate}
    - {level: 12, pi: 36, ms: 24, ca: 8, cd: 6, ra: 8, re: 12, pa: 8, pe: 12, ea: 6, ed: 6, rc: 12, raise: ref}

- name: Lupus
  description: A hardy people with the heads of dogs, who would rather box than carry a blade.
  racial: true
  adjusts: {str: +1, ref: +1, per: +1, rea: -1, lck: -1}
  trademark: double-attack
  levels:
    - {level: 1, pi: 4, ms: 2, ca: 0, cd: 0, ra: 0, re: 1, pa: 0, pe: 1, ea: 0, ed: 0, rc: 0, specialty: perform}
    - {level: 2, pi: 8, ms: 4, ca: 1, cd: 1, ra: 1, re: 2, pa: 1, pe: 2, ea: 1, ed: 1, rc: 1, specialty: kiai}
    - {level: 3, pi: 12, ms: 6, ca: 1, cd: 2, ra: 2, re: 3, pa: 2, pe: 3, ea: 1, ed: 1, rc: 2, specialty: meditate}
    - {level: 4, pi: 16, ms: 8, ca: 2, cd: 2, ra: 2, re: 4, pa: 2, pe: 4, ea: 2, ed: 2, rc: 2, specialty: endure}
    - {level: 5, pi: 20, ms: 10, ca: 3, cd: 3, ra: 3, re: 5, pa: 3, pe: 5, ea: 2, ed: 2, rc: 3, specialty: release}
    - {level: 6, pi: 24, ms: 12, ca: 4, cd: 4, ra: 4, re: 6, pa: 4, pe: 6, ea: 3, ed: 3, rc: 4, raise: per}

- name: Raitour
  description: A devout, ox-headed people. When a raitour calls, the monsters of the waste obey.
  racial: true
  adjusts: {str: +1, rea: +1, wil: +1, ref: -1, per: -1}
  trademark: wild-summons
  levels:
    - {level: 1, pi: 4, ms: 3, ca: 0, cd: 0, ra: 0, re: 0, pa: 0, pe: 0, ea: 0, ed: 0, rc: 0, specialty: insect}
    - {level: 2, pi: 8, ms: 6, ca: 1, cd: 1, ra: 1, re: 1, pa: 1, pe: 1, ea: 1, ed: 1, rc: 1, specialty: fairy}
    - {level: 3, pi: 12, ms: 9, ca: 2, cd: 2, ra: 2, re: 2, pa: 1, pe: 1, ea: 2, ed: 2, rc: 2, specialty: beast}
    - {level: 4, pi: 16, ms: 12, ca: 2, cd: 2, ra: 2, re: 2, pa: 2, pe: 2, ea: 2, ed: 2, rc: 2, specialty: giant}
    - {level: 5, pi: 20, ms: 15, ca: 3, cd: 3, ra: 3, re: 3, pa: 2, pe: 2, ea: 3, ed: 3, rc: 3, specialty: dragon}
    - {level: 6, pi: 24, ms: 18, ca: 4, cd: 4, ra: 4, re: 4, pa: 3, pe: 3, ea: 4, ed: 4, rc: 4, raise: wil}

- name: Torcan
  description: A tortoise people, heavy of foot and loud of voice, who win battles by directing them.
  racial: true
  adjusts: {str: +1, per: +1, wil: +1, ref: -1, lck: -1}
  trademark: tactical-readjustment
  levels:
    - {level: 1, pi: 5, ms: 3, ca: 0, cd: 1, ra: 0, re: 0, pa: 0, pe: 0, ea: 0, ed: 1, rc: 0, specialty: accumulate}
    - {level: 2, pi: 10, ms: 6, ca: 1, cd: 2, ra: 1, re: 1, pa: 1, pe: 1, ea: 1, ed: 2, rc: 1, specialty: cheer}
    - {level: 3, pi: 15, ms: 9, ca: 2, cd: 3, ra: 1, re: 2, pa: 1, pe: 2, ea: 2, ed: 3, rc: 1, specialty: empower}
    - {level: 4, pi: 20, ms: 12, ca: 2, cd: 4, ra: 2, re: 2, pa: 2, pe: 2, ea: 2, ed: 4, rc: 2, specialty: rejoice}
    - {level: 5, pi: 25, ms: 15, ca: 3, cd: 5, ra: 2, re: 3, pa: 2, pe: 3, ea: 3, ed: 5, rc: 2, specialty: scream}
    - {level: 6, pi: 30, ms: 18, ca: 4, cd: 6, ra: 3, re: 4, pa: 3, pe: 4, ea: 4, ed: 6, rc: 3, raise: str}

- name: Orray
  description: A bird people who live for the frenzy of battle and never break their word.
  racial: true
  adjusts: {str: +1, ref: +1, per: +1, rea: -1, wil: -1}
  trademark: berserker-rage
  levels:
    - {level: 1, pi: 5, ms: 2, ca: 1, cd: 0, ra: 1, re: 0, pa: 1, pe: 0, ea: 0, ed: 0, rc: 1, specialty: leap-attack}
    - {level: 2, pi: 10, ms: 4, ca: 2, cd: 1, ra: 2, re: 1, pa: 2, pe: 1, ea: 1, ed: 1, rc: 2, specialty: alacrity}
    - {level: 3, pi: 15, ms: 6, ca: 3, cd: 1, ra: 3, re: 2, pa: 3, pe: 2, ea: 1, ed: 1, rc: 3, specialty: wham}
    - {level: 4, pi: 20, ms: 8, ca: 4, cd: 2, ra: 4, re: 2, pa: 4, pe: 2, ea: 2, ed: 2, rc: 4, specialty: feast}
    - {level: 5, pi: 25, ms: 10, ca: 5, cd: 2, ra: 5, re: 3, pa: 5, pe: 3, ea: 2, ed: 2, rc: 5, specialty: evasion}
    - {level: 6, pi: 30, ms: 12, ca: 6, cd: 3, ra: 6, re: 4, pa: 6, pe: 4, ea: 3, ed: 3, rc: 6, raise: lck}
