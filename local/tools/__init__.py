"""What only this repository needs: deploying, the generators and fetching programs."""
