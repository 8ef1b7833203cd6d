"""What a page must be free of: serious findings of axe, and sideways scrolling."""

from tests.conftest import REPOSITORY

AXE = REPOSITORY / "generator" / "web" / "node_modules" / "axe-core" / "axe.min.js"

_AUDIT = """async ([within, scheme]) => {
  document.body.dataset.mdColorScheme = scheme;
  // Colours are judged as they end up, and not halfway through a fade. What is off the screen
  // starts to fade only once its style is asked for.
  for (const element of document.querySelectorAll("*")) getComputedStyle(element).color;
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await axe.run(within, { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${scheme} ${id}: ${node.html} ${node.failureSummary}`));
}"""


def axe_faults(page, within="html"):
    """The serious and critical findings, in the dark scheme and in the light."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return [fault for scheme in ("slate", "default") for fault in page.evaluate(_AUDIT, [within, scheme])]


def sideways_scroll(page):
    """In pixels. A phone's browser widens its window to fit the page, so the screen is the measure."""
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
