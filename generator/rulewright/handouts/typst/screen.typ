#import "theme.typ": *
#import "flow.typ": draw-pages, roomiest

#show: handout

#let margin = (x: 9mm, top: 9mm, bottom: 13mm)
#let area = (
  width: paper.height - 2 * margin.x,
  height: paper.width - margin.top - margin.bottom,
  across: 3,
  gutter: 5mm,
)

#let sizes = (12pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt)

#set page(..paper, flipped: true, margin: margin, footer: colophon, footer-descent: 2.5mm)
#set text(font: sans)
#set par(leading: 0.18em)

#context draw-pages(roomiest(job.nodes, sizes.map(size => area + (size: size))), area)
