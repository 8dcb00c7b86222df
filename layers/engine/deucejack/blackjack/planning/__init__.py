"""What bets win and risk, given what a unit won at each count. It plays no round itself."""
