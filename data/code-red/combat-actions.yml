- name: Move
  sort: movement
  description: >-
    Go up to {{ value("character.base_move") }} squares, or {{ value("character.rough_move") }} where the GM calls
    the ground rough. You get one move a turn besides your action, and a second if you give the action up.

- name: Jump
  sort: movement
  description: >-
    In place of your move, leap 2 squares. With a move first as a run-up, you clear 8 squares across or 4 straight up.

- name: Physical attack
  sort: action
  description: >-
    Roll RA against PE in melee, or PA against RE at range. A hit deals your CA and corporeal weapon dice, less the
    target's CD and corporeal armor dice. See [[combat#attacking|attacking]].

- name: Magical attack
  sort: action
  description: >-
    Deal your EA and ethereal weapon dice, less the target's ED and ethereal armor dice. It can be a critical hit only
    if you had to roll to hit. See [[combat#magic|magic]].

- name: Defend
  sort: action
  description: Choose corporeal or ethereal. Against attacks of that sort, you roll twice as many armor dice.

- name: Ability
  sort: action
  description: Use one of your specialties, paying its MS, or one of your trademarks.

- name: Item
  sort: action
  description: A ready item works on the spot. One that you dig out of your backpack can be used a turn later.

- name: React/Ready
  id: ready
  aliases: [react]
  sort: action
  description: >-
    Name something that a friend or an enemy might do, and how you will answer. If it happens, you act then. "When
    anything comes through that door, I shoot it."

- name: Miscellaneous action
  sort: action
  description: Anything else that might win the fight. Cut a rope bridge, bar a gate, scramble out of reach.

- name: Inertia
  sort: action
  description: >-
    Roll one die for each class level you have. Your side's pool gains a point for every full
    {{ value("inertia.pips_per_point") }} in the total. See [[combat#building-inertia|building inertia]].

- name: Morale
  sort: procedure
  description: >-
    A side tests its nerve when its first member drops, and again when half are down. Failure brings a penalty to its
    action rolls. See [[combat#losing-heart|losing heart]].

- name: Backup
  sort: procedure
  description: >-
    Once in an adventure, characters fighting apart from the troop may shout for the others. One die says who comes.
    See [[combat#calling-for-help|calling for help]].

- name: Cover
  sort: modifier
  description: >-
    Something solid stands between you and a target whose position you know. The GM raises its CD by as much as
    {{ value("attack.most_cover") }}.

- name: Concealment
  sort: modifier
  description: >-
    You know only roughly where the target is. The GM raises its RE by as much as
    {{ value("attack.most_concealment") }}.

- name: Flanking
  sort: modifier
  description: >-
    Each ally who is also fighting your target gives you +{{ value("attack.flanking_bonus", flankers=1) }} to hit,
    up to +{{ value("attack.most_flankers") }}.

- name: High ground
  sort: modifier
  description: No effect. The draft begins this rule and never finishes it.

- name: Covering
  aliases: [covered]
  sort: action
  inflicts: [covered]
  description: >-
    Get the drop on an enemy who has not noticed you by rolling to hit at
    {{ value("attack.covering_penalty", covering=true) }}. On a success it is [[ailments/covered|covered]], and stays
    so while you pass a Will check every round.

- name: Aim
  sort: action
  description: >-
    Line up your next attack. It gains +{{ value("attack.aim_bonus", aimed=true) }} to hit and
    {{ value("attack.aim_dice", aimed=true) }} more damage die.
