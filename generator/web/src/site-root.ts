/** The site's base URL, ending in a slash. Every script lies in `assets/rulewright/` below it. */
export const siteRoot = new URL("../../", import.meta.url);

/** The address of a path within the site, such as `<game>/items/`. */
export function siteUrl(path: string): string {
  return new URL(path, siteRoot).href;
}
