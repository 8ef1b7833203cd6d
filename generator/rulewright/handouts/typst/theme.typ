// The job that Python hands over, and the look that all layouts share.

#let job = json("job.json")

#let serif = ("Source Serif 4", "Source Sans 3", "DejaVu Sans")
#let sans = ("Source Sans 3", "DejaVu Sans")
#let display = ("Alegreya", ..serif)
#let mono = ("Source Code Pro", ..sans)

// The game's hue at a fixed lightness, so that any colour reads on white and in greyscale.
#let shade(lightness, most-chroma) = {
  let (_, chroma, hue, _) = oklch(rgb(job.color)).components()
  rgb(oklch(lightness, calc.min(chroma, most-chroma), hue))
}
#let accent = shade(42%, 0.15)
#let deep = shade(29%, 0.1)
#let soft = shade(80%, 0.06)
#let tint = shade(96.5%, 0.01)
#let ink = black
#let muted = luma(33%)
#let hairline = 0.4pt + luma(68%)

#let paper = (
  a4: (width: 210mm, height: 297mm),
  letter: (width: 8.5in, height: 11in),
).at(job.paper)

#let handout(body) = {
  set document(title: job.game + ": " + job.title, description: job.credit, date: none)
  // A line's box holds its ascenders and descenders, so measured blocks never touch.
  set text(font: serif, fill: ink, top-edge: 0.78em, bottom-edge: -0.24em, hyphenate: false)
  set par(leading: 0.3em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => block(above: 0pt, below: 0pt, it.body)
  show figure: it => block(above: 0pt, below: 0pt, it.body)
  body
}

#let small-caps(size, fill: muted, body) = text(
  font: sans, size: size, weight: 600, fill: fill, tracking: 0.04em, upper(body),
)

#let emblem(size, fill) = {
  let drawing = job.icon.replace("<svg ", "<svg fill=\"" + fill.to-hex() + "\" ", count: 1)
  pdf.artifact(image(bytes(drawing), format: "svg", width: size, height: size, fit: "contain"))
}

#let colophon = text(font: sans, size: 7.5pt, fill: muted, {
  (job.game, job.title, job.edition).filter(part => part != "").join(" · ")
  h(1fr)
  context if counter(page).final().first() > 1 { counter(page).display("1 / 1", both: true) }
})
