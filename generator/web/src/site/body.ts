/** For what a module adds as it loads. On a calculator's own page that may be before there is a body. */
export function addToBody(element: Element): void {
  if (document.body) document.body.append(element);
  else document.addEventListener("readystatechange", () => document.body.append(element), { once: true });
}
