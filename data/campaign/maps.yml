- name: Three Crossings
  origin: added
  description: >-
    A river splits the map from north to south. The bridge at F5 and G5 is the quick way over, and the obvious
    place for [[weapons/mines|mines]]. The fords in rows 2 and 8 are slower, but come out behind the trees.
  suits: A first battle, with no heights to track
  map:
    - forest    forest    grassland grassland grassland water      deep-water forest    forest     forest     grassland grassland
    - forest    grassland grassland grassland grassland water      water      grassland forest     forest     grassland grassland
    - grassland grassland forest    grassland grassland water      deep-water grassland grassland  grassland  grassland desert
    - road      road      road      road      grassland water      deep-water grassland impassable grassland  desert    desert
    - grassland grassland forest    road      road      road       road       road      road       road       road      road
    - grassland forest    forest    forest    grassland deep-water deep-water grassland grassland  impassable desert    desert
    - grassland grassland forest    grassland grassland deep-water water      grassland grassland  grassland  desert    desert
    - mountain  grassland grassland grassland grassland water      water      grassland forest     grassland  grassland desert
    - mountain  mountain  grassland forest    water     deep-water water      forest    forest     forest     grassland grassland

- name: Cobaldian Pass
  origin: added
  description: >-
    One road threads the Cobaldian Mountain Range between two peaks. [[units/archers|Archers]] on the summit at F2
    command all of it, so the side that holds the pass is the side that climbed first.
  suits: A fight for the high ground
  map:
    - grassland forest    forest    mountain  mountain mountain   impassable mountain mountain  forest    grassland grassland
    - grassland grassland forest    mountain  mountain mountain   mountain   mountain mountain  forest    forest    grassland
    - grassland grassland forest    mountain  mountain mountain   mountain   mountain forest    grassland grassland grassland
    - road      road      road      road      forest   mountain   mountain   forest   grassland road      road      road
    - grassland grassland grassland road      road     road       road       road     road      road      grassland grassland
    - grassland forest    grassland grassland forest   mountain   mountain   mountain forest    grassland grassland water
    - forest    forest    grassland forest    mountain mountain   mountain   mountain mountain  grassland water     water
    - forest    grassland grassland forest    mountain impassable mountain   mountain desert    grassland water     deep-water
    - grassland grassland grassland mountain  mountain impassable impassable mountain desert    desert    water     deep-water
  heights:
    - 0   100 200 400 500 600 700 500 300 100 0   0
    - 0   0   100 300 500 700 600 400 300 100 100 0
    - 0   0   100 300 400 500 400 300 100 100 0   0
    - 0   0   100 100 200 300 300 200 100 100 0   0
    - 0   0   0   100 200 200 200 100 100 0   0   0
    - 0   0   0   100 200 300 400 300 100 0   0   0
    - 0   0   0   100 300 500 600 400 200 0   0   0
    - 0   0   0   100 400 600 500 300 100 0   0   0
    - 0   0   100 200 400 600 600 300 100 0   0   0
