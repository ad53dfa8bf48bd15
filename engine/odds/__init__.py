"""The chance of each way a rule or a formula can come out: exact where that is within reach."""

from .distribution import TotalWork
from .result import CALLED_OFF, Odds
from .strategy import can_come_to, odds_of, odds_of_formula

__all__ = ["CALLED_OFF", "Odds", "TotalWork", "can_come_to", "odds_of", "odds_of_formula"]
