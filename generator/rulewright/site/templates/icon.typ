// The app's icon: a twenty-sided die, small enough to survive being cut to a circle.

#let ground = rgb(sys.inputs.color)
#let ink = if oklab(ground).components().first() > 70% { rgb("#26211c") } else { rgb("#faf6ee") }
#set page(width: 1in, height: 1in, margin: 0pt, fill: ground)

#let point(radius, angle) = (0.5in + radius * calc.sin(angle), 0.5in - radius * calc.cos(angle))
#let outer(n) = point(0.35in, n * 60deg)
#let inner(n) = point(0.215in, n * 60deg)
#let face(shade, ..corners) = place(polygon(
  fill: color.mix((ink, 100% - shade), (ground, shade)),
  stroke: (paint: ground, thickness: 1.3pt, join: "round"),
  ..corners,
))

#face(0%, inner(0), inner(2), inner(4))
#for n in (0, 2, 4) {
  face(14%, inner(n), outer(n + 1), inner(n + 2))
  face(30%, inner(n), outer(n), outer(n + 1))
  face(30%, inner(n), outer(n), outer(n - 1))
}
