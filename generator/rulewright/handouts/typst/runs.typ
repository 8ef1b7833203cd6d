// Running text. A run is a stretch of plain text and the marks that it carries (see nodes.py).
//
// `env` is where something is drawn: its `size` of type, the column's `width` and `height`, and whether
// this is a `draft`. A draft takes the same room as the real thing but looks nothing up, so the pages
// are measured once, however often Typst goes round to settle page numbers.

#import "theme.typ": *

#let anchors(node, env) = if not env.draft {
  for name in node.at("anchors", default: ()) [#metadata(none)#label(name)]
}

// Its width is fixed, so that learning the number moves no line.
#let page-number(target, env) = box(width: job.page_digits * 0.5em, height: 0.78em, if not env.draft {
  place(right + bottom, box(width: 4em, text(bottom-edge: "baseline", context {
    str(locate(label(target)).page())
  })))
})

#let linked(target, env, body) = if env.draft { body } else { link(label(target), body) }

#let badge(body) = box(
  stroke: 0.5pt + muted, radius: 0.5em, inset: (x: 0.3em), outset: (top: 0.02em, bottom: 0.14em),
  text(style: "normal", bottom-edge: "baseline", top-edge: 1em, small-caps(0.66em, body)),
)

#let picture(run, env) = context {
  let natural = measure(image(run.image))
  let scale = calc.min(0.75, env.width / natural.width, 0.6 * env.height / natural.height)
  box(image(run.image, alt: run.alt, width: natural.width * scale))
}

#let long-word = regex("\S{24,}")

// A word too long for a narrow column may break anywhere.
#let breakable(words) = {
  let pieces = words.split(long-word)
  pieces.first()
  for (word, rest) in words.matches(long-word).zip(pieces.slice(1)) {
    word.text.clusters().map(text).join(h(0pt))
    rest
  }
}

#let draw-run(run, env) = {
  if "image" in run { return picture(run, env) }
  if "swatch" in run {
    return box(width: 1.1em, height: 1.1em, baseline: 0.25em, fill: rgb(run.swatch), stroke: 0.4pt, {
      set text(font: sans, size: 0.8em, weight: 700, fill: rgb(run.at("ink", default: "#000000")))
      place(center + horizon, run.text)
    })
  }
  if "bar" in run {
    return box(width: 7em, height: 0.7em, stroke: hairline, box(width: run.bar * 7em, height: 0.7em, fill: accent))
  }
  let body = [#breakable(run.text)]
  for mark in run.at("marks", default: ()) {
    body = if mark == "strong" { strong(body) }
      else if mark == "emphasis" { emph(body) }
      else if mark == "muted" { text(fill: muted, body) }
      else if mark == "code" { text(font: mono, size: 0.9em, ligatures: false, body) }
      else if mark == "formula" { text(font: sans, weight: 600, body) }
      else if mark == "label" { text(font: sans, weight: 700, fill: accent, body) }
      else if mark == "name" { text(fill: accent, body) }
      else if mark == "note" { super(typographic: false, body) }
      else if mark == "badge" { badge(body) }
  }
  if "url" in run { return link(run.url, body) }
  if "target" not in run { return body }
  linked(run.target, env, {
    body
    if run.at("cite", default: false) {
      set text(font: sans, size: 0.8em, weight: 400, style: "normal", fill: muted)
      [ ]
      box[(p.#h(0.15em)#page-number(run.target, env))]
    }
  })
}

#let draw-runs(runs, env) = [#for run in runs { draw-run(run, env) }]

// A paragraph's runs cut into words, so that it can be broken between any two.
#let words(runs) = runs.map(run => {
  if run.at("text", default: "") == "" or "swatch" in run { return run }
  let found = run.text.matches(regex("\S{1,24}\s*|\s+"))
  found.slice(0, -1).map(word => run + (text: word.text, cite: false))
  (run + (text: found.last().text),)
}).flatten()
