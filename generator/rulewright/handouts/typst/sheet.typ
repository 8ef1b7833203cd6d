#import "theme.typ": *
#import "blanks.typ": line-height
#import "flow.typ": column-env, depth, draw-pages, page-depth, paginate, piece, roomiest

#show: handout

#let margin = (x: 12mm, top: 12mm, bottom: 15mm)
#let area = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom, gutter: 3.5mm)
#let choices = ((2, 11pt), (2, 10pt), (2, 9.5pt), (3, 9.5pt), (3, 9pt), (3, 8.5pt))
#let most-added = 6

#set page(..paper, margin: margin, footer: colophon, footer-descent: 3mm)

#let stretched(piece, height) = piece + (node: piece.node + (height: height), height: height)

// A panel of ruled lines that takes up `room`, if that is enough for two.
#let notes(room, env) = {
  let ledger = job.notes.children.first()
  let ruled(count) = piece(job.notes + (children: (ledger + (children: ledger.children * count),)), env)
  let (one, above) = (ruled(1).height, 0.85 * env.size)
  let count = 1 + calc.floor((room - above - one) / (ruled(2).height - one))
  if count >= 2 { stretched(ruled(count), room - above) + (above: above) }
}

// Shares `room` out among the ledgers of a column, as more lines.
#let lengthened(column, room, env) = {
  let ledgers = column.map(each => each.node.children).flatten().filter(child => child.type == "ledger")
  if ledgers == () { return column }
  let count = calc.min(most-added, calc.floor(room / ledgers.len() / (line-height * env.size)))
  let longer(child) = if child.type != "ledger" { child } else {
    let spare = (cells: child.children.last().cells.map(blank => if "field" in blank { blank } else { (value: "") }))
    child + (children: child.children + (spare,) * count)
  }
  column.map(each => each + piece(each.node + (children: each.node.children.map(longer)), env))
}

// A column ends level with the others: by more lines, then a panel of notes or a deeper, ruled last panel.
#let levelled(column, height, env, takes-notes) = {
  column = lengthened(column, calc.max(0pt, height - depth(column)), env)
  let room = height - depth(column)
  let more = if takes-notes { notes(room, env) }
  if more != none { return (..column, more) }
  if column == () { return column }
  let (last, ledger) = (column.last(), job.notes.children.first())
  let count = calc.floor((room - env.size) / (line-height * env.size))
  if count >= 3 { last.node.children.push(ledger + (children: ledger.children * count)) }
  (..column.slice(0, -1), stretched(last, last.height + room))
}

#let is-form(row) = row.columns.flatten().all(piece => piece.node.at("style", default: "") == "form")

// A page of the form leaves no room unused.
#let filled-out(rows, is-last) = {
  let last = rows.last()
  if not is-form(last) { return rows }
  let (room, wide) = (area.height - page-depth(rows) - 0.01pt, column-env(1, area + (size: last.env.size)))
  let more = if is-last { notes(room, wide) }
  let height = last.height + if more == none { room } else { 0pt }
  let columns = last.columns.map(column => levelled(column, height, last.env, more == none))
  rows.slice(0, -1)
  (last + (height: height, columns: columns),)
  if more != none { ((columns: ((more,),), height: room, above: 0pt, env: wide),) }
}

// A form that has a character's entries below it.
#let squared(row) = if not is-form(row) { row } else {
  row + (columns: row.columns.map(column => levelled(column, row.height, row.env, false)))
}

// The form is laid out as it would be alone. The entries take the place of its notes, or else follow it.
#context {
  let areas = choices.map(((across, size)) => area + (across: across, size: size))
  let end = job.nodes.position(node => "opens" in node)
  let (form, entries) = if end == none { (job.nodes, ()) } else { (job.nodes.slice(0, end), job.nodes.slice(end)) }
  let pages = roomiest(form, areas)
  let rows = pages.flatten()
  let chosen = area + (across: calc.max(2, ..rows.map(row => row.columns.len())), size: rows.first().env.size)
  let together = if entries != () { paginate(job.nodes, chosen) } else { () }
  if together.len() == pages.len() {
    pages = together.slice(0, -1).map(rows => filled-out(rows, false)) + (together.last().map(squared),)
  } else {
    pages = pages.enumerate(start: 1).map(((number, rows)) => filled-out(rows, number == pages.len()))
    if entries != () { pages += roomiest(entries, areas.slice(2)) }
  }
  draw-pages(pages, area)
}
