"""Blackjack as casinos deal it: chips, a lasting shoe, doubles, splits and a choice of rules."""
