// Breaks a node in two, so that the first part fits the room that is left in a column.

#import "runs.typ": words

// The greatest count up to `limit` that `fits`. It gallops, so a long table costs no more than the part that fits.
#let most(limit, fits) = {
  let (low, high) = (0, 1)
  while high <= limit and fits(high) { (low, high) = (high, high * 2) }
  high = calc.min(high, limit + 1)
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

// How many children a break should leave before it and after it: words, rows or items.
#let fewest = (paragraph: (16, 10), table: (4, 3), ledger: (3, 3), figures: (99, 99), blanks: (99, 99))

#let is-sticky(node) = node.at("sticky", default: false)

#let remainder(node, children) = node + (children: children, continued: true, anchors: (), level: 0)

// Gives (first part, rest), or none if there is no good break. `forced` settles for a poor one.
// `is-tall` says whether a node exceeds a whole column, which alone lets a `whole` one be broken.
#let split(node, fits, is-tall, forced) = {
  if "children" not in node { return none }
  if node.at("whole", default: false) and not forced and not is-tall(node) { return none }
  let parts = if node.type == "paragraph" { words(node.children) } else { node.children }
  let shell = node + (children: ())
  let with(children) = shell + (children: children)
  let count = most(parts.len() - 1, count => fits(with(parts.slice(0, count))))

  if node.type in fewest {
    let (before, after) = if forced { (1, 1) } else { fewest.at(node.type) }
    // Words move only with their whole line; rows can be handed on one by one.
    if node.type != "paragraph" { count = calc.min(count, parts.len() - after) }
    if count < before or parts.len() - count < after { return none }
    return (with(parts.slice(0, count)), remainder(shell, parts.slice(count)))
  }

  if parts == () { return none }
  let kept = parts.slice(0, count)
  let must = forced and kept.all(is-sticky)
  let halves = split(parts.at(count), part => fits(with((..kept, part))), is-tall, must)
  if halves != none {
    return (with((..kept, halves.first())), remainder(shell, (halves.last(), ..parts.slice(count + 1))))
  }
  while not must and count > 0 and is-sticky(parts.at(count - 1)) { count -= 1 }
  if count > 0 { (with(parts.slice(0, count)), remainder(shell, parts.slice(count))) }
}
