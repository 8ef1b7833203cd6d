#import "theme.typ": *
#import "cover.typ": cover
#import "flow.typ": draw-pages, paginate

#show: handout

#let margin = (inside: 20mm, outside: 16mm, top: 22mm, bottom: 20mm)
#let area = (
  width: paper.width - margin.inside - margin.outside,
  height: paper.height - margin.top - margin.bottom,
  across: 2,
  gutter: 7mm,
  size: 9.5pt,
)
#let outer() = if calc.even(here().page()) { left } else { right }

#set page(..paper, margin: margin, numbering: "1", footer: context {
  align(outer(), text(font: display, size: 11pt, weight: 700, fill: accent, number-type: "lining", str(here().page())))
})
#cover

#context {
  let chapter = ""
  for rows in paginate(job.nodes, area) {
    // The running head names the chapter that the page begins in.
    let nodes = rows.map(row => row.columns).flatten().map(piece => piece.node)
    let head = nodes.first().at("running_head", default: chapter)
    chapter = nodes.fold(chapter, (latest, node) => node.at("running_head", default: latest))
    set page(header: context {
      let names = (small-caps(7.5pt, fill: accent, head), small-caps(7.5pt, job.game))
      if outer() == right { names = names.rev() }
      grid(columns: (auto, 1fr), column-gutter: 2em, align: (left, right), ..names)
    })
    draw-pages((rows,), area)
  }
}
