// The rest of the site, each one press from the home page.

import { PlayingCard } from "../../ui/card";
import { Link } from "../../ui/link";

type Tile = [address: string, name: string, about: string, cards: string];

const TILES: Record<string, Tile[]> = {
  Play: [
    ["casino.html", "Casino Blackjack", "The game that casinos deal, with a coach.", "AH TS"],
    ["challenge.html", "Daily challenge", "Ten tricky decisions, the same for everyone.", "TD 6C"],
    ["blackjack.html", "House Blackjack", "Our own quick game, with its own rules.", "9C 8D"],
    ["acey-deucey.html", "Acey Deucey", "Will the third card fall between?", "AC 2H"],
  ],
  Study: [
    ["learn.html", "Learn to play", "Short lessons, played with cards.", "2D 3C"],
    ["drill.html", "Drill the chart", "Quick questions on the best moves.", "8S 8H"],
    ["strategy.html", "Look up a hand", "The chart of best moves, for your rules.", "AD 7C"],
    ["count.html", "Count cards", "Four drills, for once you know the chart.", "5S 4D"],
  ],
  You: [
    ["ready.html", "Am I ready?", "A test of 50 hands, as at a real table.", "TC 2S"],
    ["plan.html", "Plan an evening", "What it will cost, and how much to bring.", "3H 8C"],
    ["card.html", "Pocket card", "Your chart and the hand signals, to print.", "9H 9S"],
    ["progress.html", "Your progress", "What you know, and what is due.", "7D 4S"],
  ],
};

export const Fan = ({ cards }: { cards: string }) => (
  <div class="fan" aria-hidden="true">
    {cards.split(" ").map((card) => (
      <PlayingCard key={card} card={card} />
    ))}
  </div>
);

export const Tiles = () => (
  <>
    {Object.entries(TILES).map(([group, tiles]) => (
      <section key={group}>
        <h2 class="group">{group}</h2>
        <div class="tiles">
          {tiles.map(([address, name, about, cards]) => (
            <div class="tile panel" key={address}>
              <Fan cards={cards} />
              <h3>
                <Link to={address}>{name}</Link>
              </h3>
              <p class="aside">{about}</p>
            </div>
          ))}
        </div>
      </section>
    ))}
  </>
);
