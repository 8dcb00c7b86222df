// Written by `make generate`, from the planner's run of the usual table.

/** In chips and hours, for the course's counter. */
export const WORTH = {
  "smallestBet": 10,
  "largestBet": 120,
  "betInAnHour": 2600,
  "winInAnHour": 24,
  "swingOfAnHour": 490,
  "hoursToOutgrowLuck": 420,
  "bankroll": 15000
};

/** The true counts at which the route lets a bet change. */
export const STEP_COUNTS = { min: -10, max: 11 };
