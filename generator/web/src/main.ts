// What every page loads. Anything large is imported when a page turns out to need it.

import "./navigation/index.ts";
import "./offline/index.ts";
import "./cards/index.ts";
import "./dice/index.tsx";
import "./search/index.tsx";
import "./tables/index.ts";
import "./calculator/index.ts";
