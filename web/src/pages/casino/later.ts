// Fetches the parts of the page that would slow its first deal.

import { useAnswer } from "../../ui/hooks";

/** Null if they are out of reach. */
export const fetchLater = () => import("./extras").catch(() => null);

/** Undefined while they are on their way. */
export const useLater = () => useAnswer(fetchLater, []);
