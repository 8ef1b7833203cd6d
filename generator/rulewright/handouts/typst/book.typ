#import "theme.typ": *
#import "cover.typ": cover
#import "flow.typ": draw-page, paginate

#show: handout

#let margin = (inside: 20mm, outside: 16mm, top: 22mm, bottom: 20mm)
#let area = (
  width: paper.width - margin.inside - margin.outside,
  height: paper.height - margin.top - margin.bottom,
  across: 2,
  gutter: 7mm,
  size: 9.5pt,
  ease: 1 / 6,
  widens: true,
)
#let first-page = 2

#let anchors-in(node) = {
  node.at("anchors", default: ())
  if node.type in ("table", "panel", "group", "list") {
    for child in node.children { anchors-in(child) }
  }
}

// Where each anchor's piece begins. Asking Typst instead would have it lay the whole book out three times.
#let positions(pages) = {
  let found = (:)
  for (number, rows) in pages.enumerate(start: first-page) {
    let (x, top) = (if calc.even(number) { margin.outside } else { margin.inside }, margin.top)
    for row in rows {
      top += row.above
      for (at, column) in row.columns.enumerate() {
        let y = top
        for piece in column {
          y += piece.above
          // Two lines early, since text may come out shorter than it was measured.
          let spot = (page: number, x: x + at * (row.env.width + area.gutter), y: y - 2.6 * area.size)
          for name in anchors-in(piece.node) { found.insert(name, spot) }
          y += piece.height
        }
      }
      top += row.height
    }
  }
  found
}

#set page(..paper, margin: margin)
#cover

#context {
  let pages = paginate(job.nodes, area)
  let spots = positions(pages)
  let find(anchor) = spots.at(anchor)
  let chapter = ""
  for (number, rows) in pages.enumerate(start: first-page) {
    // The running head names the chapter that the page begins in.
    let nodes = rows.map(row => row.columns).flatten().map(piece => piece.node)
    let names = (
      small-caps(7.5pt, fill: accent, nodes.first().at("running_head", default: chapter)),
      small-caps(7.5pt, job.game),
    )
    chapter = nodes.fold(chapter, (latest, node) => node.at("running_head", default: latest))
    let (outer, names) = if calc.even(number) { (left, names) } else { (right, names.rev()) }
    page(
      header: grid(columns: (auto, auto), column-gutter: 1fr, align: (left, right), ..names),
      footer: align(outer, text(font: display, size: 11pt, weight: 700, fill: accent, number-type: "lining", str(number))),
      draw-page(rows.map(row => row + (env: row.env + (find: find))), area),
    )
  }
}
