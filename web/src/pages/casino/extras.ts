// What the first deal can do without. later.ts fetches it.

export { ExactOdds, Numbers } from "../../games/casino/numbers";
export { bestOf, exactReason, oddsFor } from "../../games/casino/odds";
export { RulesForm } from "./rules-form";
