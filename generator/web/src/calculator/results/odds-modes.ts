// Switches any odds chart, built or live, between exactly, at least and at most. Its CSS does the rest.

document.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element ? target.closest<HTMLElement>("[data-odds-mode]") : null;
  const chart = pressed?.closest<HTMLElement>(".rw-odds");
  if (!pressed || !chart) return;
  chart.dataset.mode = pressed.dataset.oddsMode;
  for (const button of chart.querySelectorAll("[data-odds-mode]")) {
    button.setAttribute("aria-pressed", String(button === pressed));
  }
});
