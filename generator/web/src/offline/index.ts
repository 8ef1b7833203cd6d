import { defineLazily } from "../define-lazily.ts";
import { siteUrl } from "../site-root.ts";
import { connect } from "./connection.ts";
import { keepVisitedPages } from "./visits.ts";

for (const [rel, path] of Object.entries({
  manifest: "manifest.webmanifest",
  "apple-touch-icon": "assets/rulewright/icon-192.png",
})) {
  if (!document.querySelector(`link[rel="${rel}"]`)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href: siteUrl(path) }));
  }
}

keepVisitedPages(connect());
defineLazily("rw-keep", () => import("./keep-button.tsx"));
