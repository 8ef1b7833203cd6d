const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  die: "M12 2.5l8.5 4.75v9.5L12 21.5l-8.5-4.75v-9.5zM12 7.5l4.5 8h-9z",
  filter: "M4 7h16M7 12h10M10 17h4",
  fold: "M6 9l6 6 6-6",
  open: "M5 12h14M13 6l6 6-6 6",
  pin: "M8 3h8M9.5 3v7L6 15h12l-3.5-5V3M12 15v6",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
};

/** A decoration: the control around it carries the name. */
export function LineIcon({ name }: { name: keyof typeof STROKES }) {
  return (
    <svg class="rw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
