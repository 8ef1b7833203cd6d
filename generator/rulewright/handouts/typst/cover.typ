#import "theme.typ": *

#let hexagon(size, ..style) = rotate(30deg, polygon.regular(vertices: 6, size: size, ..style))

// A field of hexes, fading out from the emblem.
#let hexes(width, height, middle) = {
  let size = 15mm
  let step = size * calc.sqrt(3) / 2
  for row in range(-9, 10) {
    for column in range(-9, 10) {
      let (x, y) = ((column + calc.rem(calc.abs(row), 2) / 2) * step, row * size * 0.75)
      let strength = 1 - calc.norm(x / 1mm, y / 1mm) / 108
      if strength > 0 {
        let stroke = 0.6pt + color.mix((soft, strength * 55%), (deep, 100% - strength * 55%), space: rgb)
        place(center + horizon, dx: x, dy: y + middle - height / 2, hexagon(size, stroke: stroke))
      }
    }
  }
}

// The field of colour stops short of the paper's edge, so the page needs no bleed.
#let cover = page(margin: 12mm, header: none, footer: none, context {
  let (width, height) = (paper.width - 24mm, paper.height - 24mm)
  let field = height * 0.56
  // The border hides the cut ends of the hexes.
  block(width: width, height: field, fill: deep, stroke: 2pt + deep, clip: true, {
    pdf.artifact(hexes(width, field, field / 2))
    place(center + horizon, pdf.artifact(hexagon(75mm, fill: deep, stroke: 2pt + soft)))
    place(center + horizon, pdf.artifact(hexagon(69mm, fill: accent, stroke: 0.6pt + soft)))
    place(center + horizon, emblem(34mm, white))
  })
  let words(scale) = block(width: width, inset: (x: 14mm), align(center, {
    set text(size: 12pt * scale)
    set par(leading: 0.35em)
    title(text(font: display, size: 46pt * scale, weight: 700, fill: accent, number-type: "lining", {
      set par(leading: 0pt)
      job.game
    }))
    v(0.9em)
    par(small-caps(1.1em, fill: accent, text(tracking: 0.08em, job.title)))
    v(1.3em)
    line(length: 24mm, stroke: 1pt + soft)
    v(1.3em)
    par(text(style: "italic", job.blurb))
    v(2.4em)
    set text(font: sans, size: 0.88em, fill: muted)
    par(job.credit)
    v(0.4em)
    par(job.edition)
  }))
  let room = height - field
  let scale = (1, 0.85, 0.7, 0.55).find(scale => measure(words(scale)).height < room - 10mm)
  if scale == none { panic("too big: " + json.encode((text: job.blurb + job.credit))) }
  block(height: room, align(horizon, words(scale)))
})
