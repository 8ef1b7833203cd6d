// What every page loads. Anything large is imported when a page turns out to need it.

import "./site-root.ts";
