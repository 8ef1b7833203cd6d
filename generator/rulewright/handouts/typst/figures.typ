// Drawings: a chart of odds, and a map.

#import "theme.typ": *

#let draw-chart(node, env) = {
  let margin = env.size * 2.9
  let step = (env.width - margin) / node.bars.len()
  let tall = env.size * 5.5
  let peak = calc.max(..node.bars.map(bar => bar.size))
  // With many outcomes, only every so many have room for their figures.
  let every = calc.ceil(calc.max(16.5pt, env.size * 1.85) / step)
  set text(font: sans, size: calc.max(6pt, calc.min(env.size * 0.7, every * step / 3)))
  let line-of(title, key, y, weight: 400) = {
    place(dy: tall + y, text(fill: muted, title))
    for (x, bar) in node.bars.enumerate() {
      if calc.rem(x, every) == 0 and (every == 1 or x + every / 2 <= node.bars.len()) {
        let figures = box(width: 6em, align(center, text(weight: weight, bar.at(key))))
        place(dx: margin + (x + 0.5) * step - 3em, dy: tall + y, figures)
      }
    }
  }
  figure(alt: node.alt, numbering: none, block(width: env.width, height: tall + 4.1em, {
    set align(left)
    for (x, bar) in node.bars.enumerate() {
      let height = calc.max(0.3pt, tall * bar.size / peak)
      let fill = if calc.rem(x, every) == 0 { accent } else { soft }
      place(dx: margin + (x + 0.1) * step, dy: tall - height, rect(width: 0.8 * step, height: height, fill: fill))
    }
    place(dx: margin, dy: tall, line(length: env.width - margin, stroke: 0.5pt))
    line-of("Result", "text", 0.4em, weight: 700)
    line-of("Exactly", "exactly", 1.7em)
    line-of("At least", "at_least", 2.9em)
  }))
}

// Heights are small figures in a square's corner, so a map that has them asks for larger squares.
#let board-width(node, env) = {
  let is-flat = node.rows.all(row => row.all(cell => cell.height == ""))
  (node.letters.len() + 1) * env.size * if is-flat { 1.4 } else { 2 }
}

#let draw-board(node, env) = {
  let side = calc.min(
    env.size * 2.6,
    env.width / (node.letters.len() + 1),
    0.8 * env.height / (node.rows.len() + 1),
  )
  set text(font: sans, size: side * 0.48)
  let edge(name) = grid.cell(stroke: none, text(size: 0.8em, fill: muted, name))
  let square(cell) = grid.cell(fill: rgb(cell.color), stroke: 0.4pt + luma(25%), {
    set text(fill: rgb(cell.ink), weight: 700)
    cell.symbol
    place(bottom + right, dx: -0.12em, text(size: 0.68em, cell.height))
  })
  figure(alt: node.alt, numbering: none, align(center, grid(
    columns: (side,) * (node.letters.len() + 1),
    rows: side,
    align: center + horizon,
    edge(""), ..node.letters.map(edge),
    ..node.rows.enumerate(start: 1).map(((y, row)) => (edge(str(y)), ..row.map(square))).flatten(),
  )))
}
