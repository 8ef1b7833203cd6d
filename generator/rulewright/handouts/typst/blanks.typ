// What a sheet is made of: boxes, lines and ticks, each holding a value or waiting for one.

#import "theme.typ": *

#let rule = 0.6pt + luma(35%)
#let gap = 0.55

// An empty slot is a link to `field:N`. Typst tags it and records where it is, and fillable.py turns it into a field.
#let slot(blank, height, size: 1em, side: left) = {
  if "field" in blank {
    block(height: height, link("field:" + str(blank.field), box(width: 100%, height: height)))
  } else {
    grid(
      columns: (0pt, 1fr), align: side + horizon, block(height: height),
      pad(x: 0.2em, y: 0.15em, text(font: serif, size: size, weight: if side == center { 700 } else { 400 }, blank.value)),
    )
  }
}

#let caption(blank, side) = block(width: 100%, inset: (top: 0.25em), align(side, {
  set par(leading: 0.1em)
  text(font: sans, size: 0.78em, weight: 600, fill: muted, blank.label)
}))

// A figure shrinks to stay on one line of its box; words wrap.
#let figure-slot(blank, env, height, size) = {
  let letters = blank.at("value", default: "").clusters().len()
  let size = calc.max(0.72, calc.min(size, env.width / env.size / (0.62 * letters + 0.6)))
  slot(blank, height, size: size * 1em, side: center)
}

#let boxed(blank, env, height, size, ..frame) = {
  block(width: 100%, ..frame, if "out_of" in blank {
    let half(part) = figure-slot(part, env + (width: env.width / 2 - 0.6 * env.size), height, size)
    grid(columns: (1fr, auto, 1fr), align: horizon, half(blank), text(size: 1.4em, fill: muted)[/], half(blank.out_of))
  } else {
    figure-slot(blank, env, height, size)
  })
  caption(blank, center)
}

#let shield = (stroke: 1.3pt + accent, radius: (top: 0.3em, bottom: 1.1em), inset: 0.2em)

#let forms = (
  score: (width: 4.3, draw: (blank, env) => boxed(blank, env, 2.7em, 1.7, ..shield)),
  box: (width: 3.6, draw: (blank, env) => boxed(blank, env, 2em, 1.2, stroke: rule, radius: 0.25em)),
  result: (width: 3.6, draw: (blank, env) => boxed(blank, env, 2em, 1.2, stroke: 1.1pt + accent, radius: 0.7em)),
  line: (width: 11, draw: (blank, env) => {
    block(width: 100%, stroke: (bottom: rule), slot(blank, 1.6em))
    caption(blank, left)
  }),
  tick: (width: 6, draw: (blank, env) => grid(
    columns: (0.95em, 1fr), column-gutter: 0.35em,
    block(width: 0.95em, height: 0.95em, stroke: rule, radius: 0.12em, {
      if "field" in blank { slot(blank, 0.95em) }
      else if blank.value != "" { place(center + horizon, text(font: sans, weight: 700, blank.value)) }
    }),
    { set par(leading: 0.1em); text(font: sans, size: 0.9em, blank.label) },
  )),
)

#let draw-blanks(node, env) = {
  let form = forms.at(node.form)
  let label-width = measure(text(font: sans, size: env.size * 0.9, weight: 600, node.longest_word)).width / env.size
  let halves = if node.children.any(blank => "out_of" in blank) { 1.45 } else { 1 }
  let least = calc.max(form.width * halves, label-width + if node.form == "tick" { 1.4 } else { -0.3 })
  let most = calc.max(1, calc.floor((env.width / env.size + gap) / (least + gap)))
  // Rows are evened out, seven boxes making four and three; but a box or two are not stretched far.
  let even = calc.ceil(node.children.len() / calc.ceil(node.children.len() / most))
  let across = (
    line: even, tick: calc.min(most, node.children.len()), score: calc.max(even, calc.min(most, 4)),
  ).at(node.form, default: calc.max(even, calc.ceil(most * 0.6)))
  let width = (env.width - (across - 1) * gap * env.size) / across
  grid(
    columns: (width,) * across, column-gutter: gap * 1em, row-gutter: 0.45em,
    ..node.children.map(blank => (forms.at(blank.form).draw)(blank, env + (width: width))),
  )
}

#let line-height = 1.6

// Ruled lines under column heads: a list of gear, with the cost and weight of each.
#let draw-ledger(node, env) = {
  let side(column) = if column.narrow { center } else { left }
  let width(column) = if not column.narrow { 1fr } else {
    calc.max(3 * env.size, measure(text(font: sans, size: 0.78 * env.size, weight: 600, column.longest_word)).width)
  }
  let head(column) = if column.is_title { text(font: sans, weight: 700, size: 0.92em, fill: muted, column.label) }
    else { caption(column, side(column)) }
  let heads = if node.columns.slice(1).any(column => column.label != "") { node.columns.map(head) }
    else if node.columns.first().label != "" { (grid.cell(colspan: node.columns.len(), head(node.columns.first())),) }
  grid(
    columns: node.columns.map(width),
    column-gutter: 0.4em,
    align: bottom,
    ..heads,
    ..for row in node.children {
      row.cells.zip(node.columns).map(((blank, column)) => block(
        width: 100%, stroke: (bottom: hairline), slot(blank, line-height * 1em, size: 0.92em, side: side(column)),
      ))
    },
  )
}
