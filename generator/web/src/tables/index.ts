import { defineLazily } from "../define-lazily.ts";

defineLazily("rw-table", () => import("./element.tsx"));
