level-1: {name: Level 1 weapon, dice: 3, most: 3, cost: 1}
level-2: {name: Level 2 weapon, dice: 4, most: 3, cost: 2}
level-3: {name: Level 3 weapon, dice: 5, most: 4, cost: 4, material: dry-wood}
level-4: {name: Level 4 weapon, dice: 6, most: 4, cost: 8}
level-5: {name: Level 5 weapon, dice: 7, most: 5, cost: 12, material: sandstone}
level-6: {name: Level 6 weapon, dice: 8, most: 5, cost: 16}
level-7: {name: Level 7 weapon, dice: 9, most: 6, cost: 20, material: great-slate}
level-8: {name: Level 8 weapon, dice: 10, most: 6, cost: 24}
level-9: {name: Level 9 weapon, dice: 11, most: 7, cost: 32, material: iron-vine}
level-10: {name: Level 10 weapon, dice: 12, most: 7, cost: 40}
level-11: {name: Level 11 weapon, dice: 13, most: 8, cost: 48, material: gold-rust}
level-12: {name: Level 12 weapon, dice: 14, most: 8, cost: 56}
art: {name: Art weapon, aliases: [artifact weapon], dice: 16, most: 10, cost: 64, material: rose-diamond}
