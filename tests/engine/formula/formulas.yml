# Each formula is a rule beside the sample game's data. Results are as `calc --json` prints them.
gives:
  "1 + 2 * 3 - 4": 3
  "(1 + 2) * 3": 9
  "7 / 2": 7/2
  "0.1 + 0.2 == 0.3": true
  "1/3 + 2/3": 1
  "-7 // 2": -4
  "-7 % 3": 2
  "-2 ** 2": -4
  "2 ** -2": 1/4
  "2 ** 3 ** 2": 512
  "10 - 2 - 3": 5
  "3 × 2 − 1 ≥ 5": true
  "true + true": 2
  "sum([true])": 1
  "max(true, false)": 1
  "1 < 2 < 3": true
  "3 < 2 < 1 / 0": false
  "not 1 == 2": true
  "none or 5": 5
  "false and 1 / 0": false
  "1 if false else 2 if false else 3": 3
  "none == none": true
  "0 == none": false
  "3 is not none": true
  '"a" + "b"': ab
  "[1] + [2, 3]": [1, 2, 3]
  "[0] * 2 + [1]": [0, 0, 1]
  "2 not in [1, 3]": true
  "[round(2.5), round(-2.5), round(3.5), round(2.4)]": [3, -3, 4, 2]
  "round(2 / 3, 2)": 67/100
  "[floor(-0.5), ceil(0.5), abs(-3)]": [-1, 1, 3]
  "min([], default=4)": 4
  "max(n * n for n in span(-3, 2))": 9
  "span(3, 2)": []
  "each(a * b for a in [1, 2] for b in [10, 20] if a * b != 20)": [10, 40]
  "[n for n in span(1, 3)]": [1, 2, 3]
  "[any([]), all([]), any(n > 1 for n in [1, 2])]": [false, true, true]
  "sorted([3, 1, 2], reverse=true)": [3, 2, 1]
  "count([1, 2, 1], 1)": 2
  "distinct([2, 1, 2])": [2, 1]
  "flatten([[1], [], [2, 3]])": [1, 2, 3]
  "without([1, 2, 1], 1)": [2, 1]
  "nth([5, 6], 1)": 5
  "first([5, 6, 7], 2)": [5, 6]
  "first([5], 3)": [5]
  "record(hits=1) + record(hits=2, luck=1)": {hits: 3, luck: 1}
  "sum(class + def + force_é for class in [1] for def in [2] for force_é in [3])": 6
  "sum(d6 for d6 in [4])": 4
  "data.items": [cudgel, buckler, smelling-salts]
  "data.items.cudgel.cost": 2
  'data.items["smelling-salts"].weight': 1/4
  "data.items.smelling_salts.name": Smelling salts
  "sum(data.items.weight)": 15/4
  "data.items.cudgel.protects": null
  'data.items.cudgel == "cudgel"': true
  '"dazed" in data.items.smelling_salts.cures': true
  'join(data.traits, " and ")': Might and Wits
  "data.callings.warden.adjusts.wits": 0
  "data.callings.warden.adjusts + data.callings.lamplighter.adjusts": {might: 0, wits: 2}
  "each(trait for trait in data.callings.lamplighter.adjusts)": [might, wits]
  "values(data.callings.lamplighter.adjusts)": [-1, 2]
  "sum(calling.adjusts for calling in data.callings if false).might": 0
  "sum(first(data.callings.warden.levels, 0).hp)": 0
  "tally([data.items.buckler, data.items.cudgel, data.items.buckler])": {cudgel: 1, buckler: 2}
  "each(row(data.loads, n) for n in [2, 3, 99])": [light, laden, staggering]
  "4 in data.loads.laden.weight": true
  'distance("A1", "C4")': 5
  'hero(calling="lamplighter", points=record(wits=1)).guard': 10
  'hero(calling="Warden", gear=["Buckler"]).guard': 9
  "strike(skill=1).skill": 1

  "1d2": {mean: 3/2, odds: {"1": 1/2, "2": 1/2}}
  "d2 - d2": {mean: 0, odds: {"-1": 1/4, "0": 1/2, "1": 1/4}}
  "2d6 >= 7": {chance: 7/12}
  "1d6 > 6": {chance: 0}
  "0 if true else 1d6": {mean: 0, odds: {"0": 1}}
  "1 < 1d4 < 4": {chance: 1/2}
  "dice(0, 6)": {mean: 0, odds: {"0": 1}}
  "dice(2, [0, 0, 1])": {mean: 2/3, odds: {"0": 4/9, "1": 4/9, "2": 1/9}}
  "dice(2, 1d4 <= 1)": {mean: 1/2, odds: {"0": 9/16, "1": 3/8, "2": 1/16}}
  "dice(1d2, 2)": {mean: 9/4, odds: {"1": 1/4, "2": 3/8, "3": 1/4, "4": 1/8}}
  "highest(1, 2, 20) == 20": {chance: 39/400}
  "lowest(1, 2, 20) == 20": {chance: 1/400}
  "highest(3, 4, 6) == 18": {chance: 7/432}
  "highest(5, 1, 2)": {mean: 3/2, odds: {"1": 1/2, "2": 1/2}}
  "nth(faces(3, 6), 1) == 6": {chance: 91/216}
  "faces(2, 2)": {odds: {"[1, 1]": 1/4, "[2, 1]": 1/2, "[2, 2]": 1/4}}
  "explode(2, 2)": {mean: 21/8, odds: {"1": 1/2, "3": 1/4, "5": 1/8, "6": 1/8}}
  "dice(2, explode(2, 1)) == 8": {chance: 1/16}
  "pick(data.traits)": {odds: {might: 1/2, wits: 1/2}}
  "throw(data.items.cudgel.damage) == 7": {chance: 1/6}
  "dice(2, [record(hits=1), record(luck=1)]).hits == 2": {chance: 1/4}
  "dice(0, [record(hits=1), record(luck=1)]).luck": {mean: 0, odds: {"0": 1}}
  "sum(1d2 for n in span(1, 2)) == 3": {chance: 1/2}
  "sum(1d6 for n in span(1, 30)) >= 30": {chance: 1}
  "strike().hit and strike().hit": {chance: 49/144}
  "all(blow.hit == (blow.damage > 0) for blow in [strike(), strike()])": {chance: 1}
  'data.items.cudgel.cost == "2"': true
  'data.items.cudgel.damage == "1d6 + 1"': true
  'sorted(["10", "9", "b", "Z", "a"])': ["9", "10", a, b, Z]
  'sorted(data.items, by="cost", reverse=true)': [smelling-salts, buckler, cudgel]
  'sorted(data.items, by="protects")': [buckler, cudgel, smelling-salts]
  'sorted([record(n=2), record(n=1)], by="n")': [{n: 1}, {n: 2}]
  'max([], default="none") == "none"': true

fails:
  'nth([1, "3"], 2) == 3': 'the text "3" is compared with the number 3'
  '3 in [1, "3"]': 'the text "3" is compared with the number 3'
  'nth([1, "b"], 2) > nth([1, "a"], 2)': a number is needed
  'sorted(nth([1, [record(n=1), record(n=2)]], 2))': which field to sort by
  "1 / 0": divides by zero
  "6 / (1d6 - 1)": divides by zero
  "0 ** -1": divides by zero
  "nth([1], 2)": no row 2
  "nth([1], 0)": no row 0
  "row(data.loads, -1)": no row holds -1
  "data.items.cudgel.protects + 1": not none
  '"3" + "4"': declare their field a number
  "max([])": the list is empty
  "pick([])": nothing to pick
  "2 ** 0.5": a whole number is needed
  "dice(-1, 6)": from 0 to 1,000 dice
  "dice(1, 0)": from 1 to 10,000 sides
  "strike(skill=1/2).hit": not a whole number
  "strike(guard=none).hit": needs a value
  "9 ** 9 ** 9": digits at most
  "dice(10 ** 9, 6)": from 0 to 1,000 dice
  "1d999999999999": from 1 to 10,000 sides
  "span(1, 10 ** 12)": long at most
  "[1] * 10 ** 12": long at most
  "round(1, 10 ** 9)": digits at most
  "each(span(1, 50000) for n in span(1, 3))": long at most
  "sum(sum(span(1, 99999)) for n in span(1, 99999))": too much work

mistakes:
  'data.items.cudgel.name == 3': 'can never equal text. For text, write `"3"`'
  '1 if true else "Level " + 3': '`"Level "` is text, and arithmetic needs a number'
  '1 if true else 2 * data.items.cudgel.name': '`data.items.cudgel.name` is text'
  '1 if true else "ab" - "b"': '`"ab"` is text'
  'data.items.cudgel.cost == "cheap"': can never equal a number
  'data.loads.laden.weight == 4': write `in`
  'data.items.cudgel == data.traits.might': can never equal
  'data.items.cudgel in data.traits': can never equal
  'data.items.cudgel.cost in data.items': can never equal
  'count(data.items, 2)': There is no id `2`
  'data.callings.warden.adjusts[data.items.cudgel]': can never equal
  '"b" > "a"': Only numbers are more or less
  'data.items.cudgel > data.items.buckler': Only numbers are more or less
  'sorted([record(n=2), record(n=1)])': 'by="n"'
  'sorted(data.items, by="cots")': Did you mean `cost`?
  "": The formula is empty
  "1 +": ends where a value should follow
  "(1": ends where `)` should follow
  "1 2": Expected an operator after `1`
  "1 = 2": To compare, write `==`
  "2 ^ 3": Write a power as `**`
  '"open': never closed
  "1 if true": "`else`"
  "True": Did you mean `true`?
  "items": write `data.items`
  "flor(1)": Did you mean `floor`?
  "nth([1])": "`nth` is written `nth(list, n)`"
  "data.itmes": Did you mean `items`?
  "data.items.cugdel": Did you mean `cudgel`?
  "data.items.cudgel.cots": Did you mean `cost`?
  "data.callings.warden.adjusts.mihgt": Did you mean `might`?
  "nth(data.callings.warden.levels, 1).pv": There is no `pv`
  '"dazd" in data.ailments': Did you mean `dazed`?
  'any(item in ["bukler"] for item in data.items)': Did you mean `buckler`?
  'count(data.items, "cugdel")': Did you mean `cudgel`?
  'hero(calling="wardn").hp': Did you mean `warden`?
  "hero(levle=2).hp": Did you mean `level`?
  "hero().gaurd": Did you mean `guard`?
  "hero(3)": by name
  "data.items.cudgel.damage + 1": write `throw(data.items.cudgel.damage)`
  "sum(n for n in 3)": write `span(1, 3)`
  "x + 1": "circle, each needing the next: x -> x"
  "test().x": circle
  "((((((((((((((((((((((((((1))))))))))))))))))))))))))": nested 24 deep at most
  "__import__('os')": There is no function
  "data.items.cudgel.__class__": There is no `__class__`
