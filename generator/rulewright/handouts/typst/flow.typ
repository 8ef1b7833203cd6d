// Pours nodes into columns and pages.
//
// Typst's own columns can neither be balanced nor give way to a table that spans them and runs over a page.
// So each node is measured, as a piece, and neighbours of one width make a band: page-wide, or so many
// columns. Bands are stacked down the page, and each is balanced where it ends.

#import "nodes.typ": draw, gap, height-of, is-cramped, settle
#import "breaking.typ": is-sticky, split

// A node with this many rows or parts is taller than any column, and is not measured whole.
#let countless = 200

#let is-endless(node) = node.type != "paragraph" and "children" in node and (
  node.children.len() > countless
    or node.type in ("panel", "group") and node.children.any(is-endless)
)

#let piece(node, env) = (node: node, height: if is-endless(node) { 9 * env.height } else { height-of(node, env) })

// Takes pieces from the front of `queue` into one column. `fresh` says that no later column has more room.
#let fill-column(queue, room, env, fresh) = {
  let (placed, used) = ((), 0pt)
  for next in queue {
    let above = if placed == () { 0pt } else { gap(placed.last().node, next.node) * env.size }
    if used + above + next.height <= room {
      placed.push(next + (above: above))
      used += above + next.height
      continue
    }
    let forced = fresh and placed.all(piece => is-sticky(piece.node))
    let left = room - used - above
    let halves = if left > 2 * env.size {
      split(next.node, node => piece(node, env).height <= left, node => piece(node, env).height > env.height, forced)
    }
    if halves != none {
      let (first, rest) = halves.map(node => piece(node, env))
      return (placed: (..placed, first + (above: above)), rest: (rest, ..queue.slice(placed.len() + 1)))
    }
    while not forced and placed != () and is-sticky(placed.last().node) { _ = placed.pop() }
    break
  }
  (placed: placed, rest: queue.slice(placed.len()))
}

#let depth(column) = column.map(piece => piece.above + piece.height).sum(default: 0pt)

#let fill-columns(queue, across, room, env, fresh) = {
  let columns = ()
  for _ in range(across) {
    let column = fill-column(queue, room, env, fresh)
    columns.push(column.placed)
    queue = column.rest
  }
  (columns: columns, rest: queue, height: calc.max(..columns.map(depth)))
}

#let balanced(queue, across, filled, env) = {
  let (low, high) = (filled.columns.map(depth).sum() / across - 2 * env.size, filled.height)
  while high - low > env.size / 2 {
    let middle = (low + high) / 2
    let attempt = fill-columns(queue, across, middle, env, false)
    if attempt.rest == () { (filled, high) = (attempt, attempt.height) } else { low = middle }
  }
  filled
}

#let column-env(across, area) = (
  size: area.size,
  width: (area.width - (across - 1) * area.gutter) / across,
  height: area.height,
  draft: false,
)

// How many columns the band of each node has.
#let spans(nodes, area) = {
  let narrow = column-env(area.across, area)
  let across = nodes.map(node => node.at("across", default: if is-cramped(node, narrow) { 1 } else { area.across }))
  // A heading and a few lines that lead up to something wide go with it; so do a few lines between two such.
  for at in range(nodes.len()).rev().filter(at => across.at(at) == 1 and nodes.at(at).type != "heading") {
    let (first, height) = (at, 0pt)
    while first > 0 and across.at(first - 1) != 1 and height < 9 * area.size {
      first -= 1
      height += piece(settle(nodes.at(first), narrow), narrow).height
      if height < 9 * area.size and (is-sticky(nodes.at(first)) or first == 0 or across.at(first - 1) == 1) {
        for lead in range(first, at) { across.at(lead) = 1 }
      }
    }
  }
  across
}

#let bands(nodes, area) = {
  let found = ()
  for (node, across) in nodes.zip(spans(nodes, area)) {
    if found == () or found.last().across != across or "opens" in node {
      found.push((across: across, env: column-env(across, area), pieces: ()))
    }
    let env = found.last().env
    found.last().pieces.push(piece(settle(node, env), env))
  }
  found
}

#let page-depth(rows) = rows.map(row => row.above + row.height).sum(default: 0pt)

// `area` has the `width` and `height` of a page's text, its columns `across`, their `gutter` and the `size` of type.
// Gives pages, each a list of rows of columns of pieces.
#let paginate(nodes, area) = {
  let (pages, rows) = ((), ())
  for band in bands(nodes, area) {
    // A node that `opens` a part asks for that share of a page, or else a new one.
    let opens = band.pieces.first().node.at("opens", default: 0)
    if rows != () and area.height - page-depth(rows) < opens * area.height {
      pages.push(rows)
      rows = ()
    }
    let (queue, taken) = ((), 0)
    while queue != () or taken < band.pieces.len() {
      // Only somewhat more than a page is in hand at a time, which keeps long books linear.
      let wanted = 1.5 * band.across * area.height - queue.map(piece => piece.height).sum(default: 0pt)
      while taken < band.pieces.len() and wanted > 0pt {
        queue.push(band.pieces.at(taken))
        wanted -= band.pieces.at(taken).height
        taken += 1
      }
      let last = if rows != () { rows.last().columns.flatten().last().node }
      let above = if last == none { 0pt } else {
        calc.max(gap(last, queue.first().node), if is-sticky(last) { 0 } else { 1.3 }) * area.size
      }
      let is-lead(row) = row.columns.flatten().all(piece => is-sticky(piece.node))
      let fresh = rows.all(is-lead)
      let filled = fill-columns(queue, band.across, area.height - page-depth(rows) - above, band.env, fresh)
      if filled.columns.first() == () {
        if rows == () { panic("too big: " + json.encode(queue.first().node, pretty: false)) }
        let leads = if not fresh and is-lead(rows.last()) { (rows.pop() + (above: 0pt),) } else { () }
        pages.push(rows)
        rows = leads
        continue
      }
      let ends = filled.rest == () and taken == band.pieces.len()
      if ends and band.across > 1 { filled = balanced(queue, band.across, filled, band.env) }
      rows.push((columns: filled.columns, height: filled.height, above: above, env: band.env))
      queue = filled.rest
      if not ends {
        pages.push(rows)
        rows = ()
      }
    }
  }
  if rows != () or pages == () { pages.push(rows) }
  pages
}

// The largest of `sizes` that needs no more pages than the smallest, with its pages.
#let roomiest(nodes, area, sizes) = {
  let largest = paginate(nodes, area + (size: sizes.first()))
  if largest.len() == 1 { return largest }
  let fewest = paginate(nodes, area + (size: sizes.last())).len()
  for size in sizes {
    let pages = paginate(nodes, area + (size: size))
    if pages.len() <= fewest { return pages }
  }
}

// A short column is let out a little above its headings and panels, to end level with its neighbour.
#let draw-column(column, row) = {
  let gives(piece) = piece.above >= 0.8 * row.env.size
  let slack = row.height - depth(column)
  let extra = slack / calc.max(1, column.filter(gives).len())
  if extra > 1.2 * row.env.size { extra = 0pt }
  for piece in column {
    v(piece.above + if gives(piece) { extra } else { 0pt })
    draw(piece.node, row.env)
  }
}

#let draw-page(rows, area) = for row in rows {
  v(row.above)
  block(breakable: false, grid(
    columns: (row.env.width,) * row.columns.len(),
    column-gutter: area.gutter,
    ..row.columns.map(column => draw-column(column, row)),
  ))
}

// Pages are given their height, so that Typst never breaks one again.
#let draw-pages(pages, area) = for rows in pages {
  block(height: area.height, breakable: false, draw-page(rows, area))
}
