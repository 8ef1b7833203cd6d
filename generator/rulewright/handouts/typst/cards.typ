#import "theme.typ": *
#import "flow.typ": bands, draw-page, fill-column, page-depth, roomiest
#import "nodes.typ": titled

#show: handout

#let card = (width: 2.5in, height: 3.5in)
// Room for the cutter to miss by.
#let safety = 2.6mm
#let inset = 2.2mm
#let foot = 4.5mm
#let large-size = 11pt
#let usual-sizes = (10pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt)
#let frame = (width: card.width - 2 * safety, height: card.height - 2 * safety)
#let margin = (x: (paper.width - 3 * card.width) / 2, y: (paper.height - 3 * card.height) / 2)

#let banner(entry, first) = block(width: frame.width, fill: accent, radius: (top: 2mm), inset: inset, {
  let size = if entry.name.clusters().len() > 40 { 0.95 } else { 1.25 }
  let title = if first { entry } else { entry + (level: 0) }
  titled(title, (size: 10pt), size, fill: white)
})

#let area-of(entry) = {
  let height = frame.height - measure(banner(entry, false)).height - inset - foot
  if height < frame.height / 3 { panic("too big: " + json.encode(entry.title, pretty: false)) }
  (width: frame.width - 2 * inset, height: height, across: 1, gutter: 0pt)
}

// A deck whose every card has room for it is set in larger type.
#let sizes-for(entries) = {
  let has-room = entries.all(entry => {
    let area = area-of(entry) + (size: large-size)
    bands(entry.children, area).all(band => fill-column(band.pieces, area.height, band.env, false).rest == ())
  })
  if has-room { (large-size,) } else { usual-sizes }
}

// One entry's cards: a single one if its text can shrink to fit, or else as few as will hold it.
#let faces(entry, sizes) = {
  let area = area-of(entry)
  let pages = roomiest(entry.children, sizes.map(size => area + (size: size)))
  pages.enumerate(start: 1).map(((number, rows)) => block(..frame, stroke: 0.8pt + accent, radius: 2mm, {
    place(bottom + center, dy: -foot - 3mm, if page-depth(rows) < area.height - 27mm { emblem(20mm, tint.darken(5%)) })
    banner(entry, number == 1)
    block(inset: (x: inset, top: inset), draw-page(rows, area))
    place(bottom, block(width: 100%, inset: (x: inset, bottom: 1.3mm), small-caps(5.5pt, grid(
      columns: (1fr, auto), column-gutter: 1em, entry.kicker,
      if pages.len() > 1 [#number of #pages.len()] else if job.game.len() < 30 { job.game },
    ))))
  }))
}

#let cut-marks = {
  let mark = line.with(length: 3.5mm, stroke: 0.4pt)
  for at in range(4) {
    let (x, y) = (margin.x + at * card.width, margin.y + at * card.height)
    for y in (margin.y - 4mm, paper.height - margin.y + 0.5mm) { place(top + left, dx: x, dy: y, mark(angle: 90deg)) }
    for x in (margin.x - 4mm, paper.width - margin.x + 0.5mm) { place(top + left, dx: x, dy: y, mark()) }
    // Crosses where cards meet, for printers that cannot reach the margins.
    for row in range(4) {
      let y = margin.y + row * card.height
      place(top + left, dx: x - 1mm, dy: y, mark(length: 2mm))
      place(top + left, dx: x, dy: y - 1mm, mark(length: 2mm, angle: 90deg))
    }
  }
}

#set page(..paper, margin: margin, background: cut-marks)
#set par(leading: 0.2em)

#context {
  let sizes = sizes-for(job.nodes)
  for nine in job.nodes.map(entry => faces(entry, sizes)).flatten().chunks(9) {
    pagebreak(weak: true)
    block(breakable: false, grid(columns: (card.width,) * 3, rows: card.height - 0.001pt, inset: safety, ..nine))
  }
}
