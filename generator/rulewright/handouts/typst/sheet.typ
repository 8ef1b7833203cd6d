#import "theme.typ": *
#import "flow.typ": column-env, draw-page, draw-pages, page-depth, roomiest
#import "nodes.typ": draw, height-of

#show: handout

#let margin = (x: 12mm, top: 12mm, bottom: 15mm)
#let area = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom, across: 2, gutter: 4mm)

#set page(..paper, margin: margin, footer: colophon, footer-descent: 3mm)

// Whatever room is left on the form's last page is ruled for notes.
#let notes(room, size) = {
  let env = column-env(1, area + (size: size))
  let panel(count) = job.notes + (children: job.notes.children.map(lines => lines + (children: lines.children.slice(0, count))),)
  let count = calc.floor((room - size - height-of(panel(0), env)) / (1.5 * size))
  if count >= 2 {
    v(size)
    draw(panel(calc.min(count, job.notes.children.first().children.len())), env)
  }
}

#context {
  let pages = roomiest(job.nodes, area, (11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt))
  draw-pages(pages.slice(0, -1), area)
  let rows = pages.last()
  block(height: area.height, breakable: false, {
    draw-page(rows, area)
    if job.notes != none { notes(area.height - page-depth(rows), rows.first().env.size) }
  })
}
