// Every page of the site. The build writes NAME.html for each, which runs NAME/main.tsx.

export const PAGES: Record<string, { title: string; description: string; isTable?: boolean }> = {
  index: {
    title: "Learn Blackjack from the first card",
    description:
      "Learn Blackjack with a short course, drills, a coach and provable deals. Acey Deucey too.",
  },
  today: {
    title: "Today",
    description: "About five minutes of the Blackjack study that is due today.",
  },
  learn: {
    title: "Learn",
    description: "A short Blackjack course for someone who has never played.",
  },
  drill: {
    title: "Drill",
    description: "Learn Blackjack basic strategy, one decision after another.",
  },
  ready: {
    title: "Readiness test",
    description: "Fifty Blackjack hands as at a real table, and what your mistakes would cost.",
  },
  card: {
    title: "Pocket card",
    description: "Your Blackjack chart, the hand signals and the tables to avoid, on one sheet.",
  },
  plan: {
    title: "Planner",
    description:
      "What an evening of Blackjack costs, how much to bring, and what a counter should bet.",
  },
  strategy: {
    title: "Strategy",
    description: "The best Blackjack move for any rules, hand and shoe.",
  },
  count: {
    title: "Counting drills",
    description:
      "Practise counting cards: a deck against the clock, the discard tray, the true count and index plays.",
  },
  casino: {
    title: "Casino Blackjack",
    isTable: true,
    description: "Learn casino Blackjack with a coach who teaches the chart.",
  },
  blackjack: {
    title: "House Blackjack",
    isTable: true,
    description: "Play House Blackjack against a dealer who draws on 17.",
  },
  "acey-deucey": {
    title: "Acey Deucey",
    isTable: true,
    description: "Play Acey Deucey: bet that the hidden card falls between the other two.",
  },
  challenge: {
    title: "Challenge",
    description: "The same hard Blackjack decisions for everyone, scored by an exact coach.",
  },
  join: {
    title: "Join with a code",
    description: "Type a code to join your class’s Blackjack challenge.",
  },
  host: { title: "Host", description: "Run a Blackjack challenge for your class." },
  board: { title: "Board", description: "How everyone did in a Blackjack challenge." },
  "house-hands": {
    title: "Hands to practise",
    description: "House Blackjack hands to play again.",
  },
  progress: {
    title: "Progress",
    description: "What you have learnt, and how well you play Blackjack with the luck taken out.",
  },
  device: {
    title: "Add a device",
    description: "Share your progress with a second device, by a code.",
  },
  history: { title: "History", description: "Your past deals, with their seeds." },
};
