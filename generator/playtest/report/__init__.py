"""The balance report: which games to play, the figures that they give, and what stands out among those."""
