from collections import Counter

from random_games import try_game


def test_traced_and_untraced_runs_agree_whatever_a_game_calls_things(tmp_path):
    fates = Counter(try_game(seed, tmp_path) for seed in range(20))
    assert fates["played"] > 12
