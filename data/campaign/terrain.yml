grassland:
  name: Grassland
  aliases: [neutral land]
  color: "#9cc56b"
  color_name: Green
  symbol: "·"
  description: Fields and open country. Any ordinary ground that a map does not mark counts as grassland.
forest:
  name: Forest
  color: "#2f6b3c"
  color_name: Dark green
  symbol: "♣"
  description: Trees and undergrowth, thick enough to break up a column.
desert:
  name: Desert
  color: "#ecd67c"
  color_name: Yellow
  symbol: ":"
  description: Sand, dust and bare stone.
mountain:
  name: Mountain Range
  aliases: [mountains]
  color: "#e0913f"
  color_name: Orange
  symbol: "▲"
  description: Slow to climb, and worth it for ranged troops. See [[combat#height|high ground]].
water:
  name: Water
  color: "#7db8e3"
  color_name: Blue
  symbol: "~"
  description: Streams, fords and shallows that troops can wade.
deep-water:
  name: Deep Water
  color: "#24508f"
  color_name: Dark blue
  symbol: "≈"
  description: A river channel or a lake. Troops must swim, and some cannot cross at all.
road:
  name: Road
  color: "#86603c"
  color_name: Brown
  symbol: "="
  description: Roads, tracks and bridges. A road is often the only quick way over water or through a forest.
impassable:
  name: Impassable
  aliases: [inaccessible]
  color: "#b5332e"
  color_name: Red
  symbol: "×"
  description: Cliffs, walls and chasms. No unit may enter.
