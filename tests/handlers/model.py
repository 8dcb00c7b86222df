"""One player's games as plain counters and lists, to hold the service against."""

from collections import Counter

from tests.support import oracle

COUNTED_AS = {"user": "gamesWon", "computer": "gamesLost", "draw": "gamesDrawn"}


class Model:
    def __init__(self, deck_of):
        self.deck_of = deck_of  # (game, deal number) -> the cards that the deal's seeds give
        self.stats = {"jack": Counter(), "acey": Counter()}
        self.results = {"jack": [], "acey": []}
        self.deal = Counter()
        self.hits, self.stood, self.decided = 0, False, False
        self.bank, self.has_bet, self.over = 0, False, False

    def apply(self, path, fields):
        """Make the move and return the status that the service should have answered."""
        game, move = path.split("/")[0], path.split("/")[-1]
        if move != "start" and not self.deal[game]:
            return 404
        return getattr(self, f"{game}_{move}")(**fields) or 200

    def hands(self):
        return oracle.blackjack(self.deck_of("jack", self.deal["jack"]), self.hits)

    def jack_start(self):
        if self.deal["jack"] and not self.stood:
            self.results["jack"].append("abandoned")
        self.jack_won()
        self.hits, self.stood, self.decided = 0, False, False
        self.deal["jack"] += 1
        self.stats["jack"]["gamesPlayed"] += 1

    def jack_hit(self):
        if self.stood or oracle.total(self.hands()[0]) > 21:
            return 400
        self.hits += 1
        return 200

    def jack_stand(self):
        if not self.stood:
            self.results["jack"].append(self.hands()[2])
        self.stood = True

    def jack_won(self):
        if self.stood and not self.decided:
            self.decided = True
            self.stats["jack"][COUNTED_AS[self.hands()[2]]] += 1

    def acey_start(self):
        if self.deal["acey"]:
            self.acey_quit()
        self.bank, self.has_bet, self.over = 100, False, False
        self.deal["acey"] += 1
        self.stats["acey"]["gamesPlayed"] += 1

    def acey_bet(self, amount):
        if self.over or self.has_bet or amount > self.bank:
            return 400
        change = oracle.acey_change(self.deck_of("acey", self.deal["acey"]), amount)
        self.bank += change
        self.has_bet = True
        self.stats["acey"] += Counter(bets=int(amount > 0), betsWon=int(change > 0))
        result = "win" if change > 0 else "lose" if change < 0 else "draw" if amount else "pass"
        self.results["acey"].append(result)
        return 200

    def acey_deal(self):
        if self.over or not self.has_bet or self.bank <= 0:
            return 400
        self.has_bet = False
        self.deal["acey"] += 1
        return 200

    def acey_quit(self):
        if not self.over and not self.has_bet:
            self.results["acey"].append("abandoned")
        self.over = True
