"""How the signs and functions of a formula are said. `{0}` and `{1}` stand for their arguments."""

OPERATORS = {
    "+": "{0} + {1}",
    "-": "{0} − {1}",
    "*": "{0} × {1}",
    "/": "{0} ÷ {1}",
    "//": "{0} ÷ {1}, rounded down",
    "%": "the remainder of {0} ÷ {1}",
    "**": "{0} ^ {1}",
}

SIGNS = {
    "": "",
    "+": " + ",
    "-": " − ",
    "==": " is ",
    "!=": " is not ",
    "<": " < ",
    "<=": " ≤ ",
    ">": " > ",
    ">=": " ≥ ",
    "in": " is in ",
    "not in": " is not in ",
    "and": " and ",
    "or": " or ",
}

# By name and number of arguments. Any other call is written as it was typed.
FUNCTIONS = {
    ("abs", 1): "{0}, ignoring its sign",
    ("all", 1): "all of {0}",
    ("any", 1): "any of {0}",
    ("ceil", 1): "{0}, rounded up",
    ("count", 2): "how often {1} is in {0}",
    ("dice", 2): "the total of {0} dice of {1}",
    ("distance", 2): "the steps from {0} to {1}",
    ("distinct", 1): "{0}, without repeats",
    ("explode", 2): "{0}, exploding up to {1} times",
    ("faces", 2): "the faces of {0} dice of {1}",
    ("first", 2): "the first {1} of {0}",
    ("flatten", 1): "everything in {0}",
    ("floor", 1): "{0}, rounded down",
    ("highest", 3): "the highest {0} of {1} dice of {2}",
    ("join", 2): "{0}, joined by {1}",
    ("len", 1): "the number of {0}",
    ("lowest", 3): "the lowest {0} of {1} dice of {2}",
    ("max", 1): "the highest of {0}",
    ("min", 1): "the lowest of {0}",
    ("nth", 2): "number {1} in {0}",
    ("path_cost", 4): "the cost of the cheapest way across {0} from {1} to {2}, paying {3}",
    ("pick", 1): "a random one of {0}",
    ("reach", 4): "the squares of {0} within {2} of {1}, paying {3}",
    ("round", 1): "{0}, rounded",
    ("round", 2): "{0}, rounded to {1} places",
    ("row", 2): "the row of {0} for {1}",
    ("sorted", 1): "{0}, lowest first",
    ("span", 2): "{0} to {1}",
    ("sum", 1): "the total of {0}",
    ("tally", 1): "how many there are of each of {0}",
    ("values", 1): "the numbers in {0}",
    ("without", 2): "{0}, less one {1}",
}
FUNCTION_NAMES = {name for name, _ in FUNCTIONS} | {"each", "throw", "record"}
KEEPING_THEIR_TYPE = ("distinct", "each", "first", "nth", "pick", "row", "sorted", "without")

EXTREMES = {
    "max": ("{0}, at least {1}", "the higher of {0} and {1}", "the highest of {0} and {1}"),
    "min": ("{0}, at most {1}", "the lower of {0} and {1}", "the lowest of {0} and {1}"),
}
