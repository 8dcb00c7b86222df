"""The rules written a second time, plainly and with no help from the engine."""

import hashlib
import hmac

RANKS = "A23456789TJQK"


def deck(seed, client_seed):
    def place(card):
        return hmac.new(seed, f"{client_seed}:{card}".encode(), hashlib.sha256).hexdigest()

    return sorted((rank + suit for rank in RANKS for suit in "SHDC"), key=place)


def total(cards):
    value = sum(11 if card[0] == "A" else min(RANKS.index(card[0]) + 1, 10) for card in cards)
    for _ in (card for card in cards if card[0] == "A"):
        if value > 21:
            value -= 10
    return value


def blackjack(cards, hits):
    """The user's cards, the computer's finished hand and the winner."""
    user, computer, rest = (
        [cards[0], cards[2], *cards[4 : 4 + hits]],
        cards[1:4:2],
        cards[4 + hits :],
    )
    while total(computer) <= 17:
        computer.append(rest.pop(0))
    mine, theirs = total(user), total(computer)
    if mine > 21 or mine < theirs <= 21:
        return user, computer, "computer"
    return user, computer, "draw" if mine == theirs else "user"


def acey_change(cards, bet):
    first, second, middle = (RANKS.index(card[0]) for card in cards[:3])
    if first == second:
        return 2 * bet if middle == first else -2 * bet
    between = (middle - first) * (second - middle)
    return bet * ((between > 0) - (between < 0))
