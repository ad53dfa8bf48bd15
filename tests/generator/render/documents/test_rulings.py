"""Rulings that are marked in the text, and questions at the back."""

from support import run, write_game

GAME = """
values: {grit: 3}
options: {ties: {choices: {again: Roll again., defender: The defender wins.}}}
sections:
  - title: Contests
    text:
      - The higher total wins.
      - ruling: ties
      - ruling: Nobody may help.
      - "- Roll.\\n- Compare."
      - ruling: Be quick.
      - questions:
          What about a tie?: ties
          How much <grit>?: "You have {{ grit }}."
"""


def test_a_marked_ruling_joins_its_paragraph_and_the_foot_explains_the_mark(printed):
    book = printed("rulings: marked" + GAME)
    for words in ("total wins. Roll again.†", "Nobody may help.†", "Be quick.†", "† Our ruling, where"):
        assert words in book.text.replace(" †", "†").replace("†Our", "† Our")
    assert "OUR RULING" not in book.text


def test_rulings_are_set_apart_unless_the_game_says(printed):
    text = printed(GAME).text
    assert (text.count("OUR RULING"), "†" in text) == (3, False)


def test_an_answer_follows_the_option_and_the_values(printed):
    text = printed(GAME.replace("{choices:", "{use: defender, choices:")).text
    assert "What about a tie? The defender wins. How much <grit>? You have 3." in text


def test_questions_and_answers_are_checked(tmp_path):
    wrong = GAME.replace("a tie?: ties", "a tie?: tiez").replace("total wins", "sum wins")
    assert 'no option "tiez"' in run("check", write_game(tmp_path / "a", wrong)).said
    wrong = GAME.replace("{{ grit }}", "[4](grit)")
    assert run("check", write_game(tmp_path / "b", wrong)).status == 1


def test_a_question_whose_answer_comes_out_blank_is_left_out(printed):
    text = printed(GAME.replace("You have {{ grit }}.", "{{ 'Plenty.' if grit > 5 else '' }}")).text
    assert ("What about a tie?" in text, "How much" in text) == (True, False)
