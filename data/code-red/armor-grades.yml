level-1: {name: Level 1 armor, dice: 1, most: 1, cost: 1}
level-2: {name: Level 2 armor, dice: 1, most: 1, cost: 2}
level-3: {name: Level 3 armor, dice: 2, most: 1, cost: 3, material: dry-wood}
level-4: {name: Level 4 armor, dice: 2, most: 2, cost: 4}
level-5: {name: Level 5 armor, dice: 3, most: 2, cost: 6, material: sandstone}
level-6: {name: Level 6 armor, dice: 3, most: 2, cost: 8}
level-7: {name: Level 7 armor, dice: 4, most: 3, cost: 10, material: great-slate}
level-8: {name: Level 8 armor, dice: 4, most: 3, cost: 14}
level-9: {name: Level 9 armor, dice: 5, most: 3, cost: 18, material: iron-vine}
level-10: {name: Level 10 armor, dice: 5, most: 4, cost: 22}
level-11: {name: Level 11 armor, dice: 6, most: 4, cost: 26, material: gold-rust}
level-12: {name: Level 12 armor, dice: 6, most: 4, cost: 30}
art: {name: Art armor, aliases: [artifact armor], dice: 8, most: 6, cost: 34, material: rose-diamond}
