"""Random runs of varied rules, told truly and with slips. The truth is worked out without the engine."""

from dataclasses import dataclass, field

NUMBERS = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
]
NUMBERS += [f"{tens}-{unit}".removesuffix("-zero") for tens in ("twenty", "thirty") for unit in NUMBERS[:10]]
PEOPLE = [("Ada", "she"), ("Bram", "he"), ("Cleo", "she"), ("Dov", "he"), ("Mother Elm", "she")]
SLIPS = (
    "near miss",
    "another number of the run",
    "another moment",
    "sum of other numbers",
    "wrong outcome",
    "negated",
    "wrong side",
    "copied beat",
    "outside the brackets",
)


@dataclass
class Story:
    """`beats` are pairs of a script and a text with `{slots}`. Each slip fills some slots otherwise."""

    game: dict
    beats: list
    truth: dict
    slips: dict = field(default_factory=dict)

    def example(self, slip=None):
        words = self.truth | self.slips.get(slip, {})
        beats = [{"given": given, "text": text.format(**words)} for given, text in self.beats]
        if slip == "copied beat":
            beats[1]["text"] = beats[0]["text"]
        return {"rule": "play", "beats": beats}


def _speller(random):
    """Writes numbers as one author would: always in digits, or always in words."""
    in_words = random.random() < 0.4
    return lambda number: NUMBERS[number] if in_words else str(number)


def _rolled(random, count, sides):
    return [random.randint(1, sides) for _ in range(count)]


def check_against_a_target(random):
    count, sides, bonus = random.randint(2, 3), random.choice([6, 8, 10]), random.randint(1, 4)
    faces, spelt = _rolled(random, count, sides), _speller(random)
    total = sum(faces) + bonus
    target = total + random.choice([-3, -1, 0, 1, 2])
    good, bad = random.choice([("success", "failure"), ("clean cut", "botch"), ("triumph", "setback")])
    name = random.choice(["total", "score", "effort"])
    steps = {
        "dice": f"{count}d{sides}",
        name: "dice + bonus",
        "made_it": f"{name} >= target",
        "outcome": {good: "made_it", bad: "otherwise"},
    }
    terms = random.choice([[*faces, bonus], [bonus, *faces], [sum(faces), bonus]])
    text = random.choice(["She rolls [{faces}](dice), ", "The dice show [{faces}](dice), "])
    text += random.choice(["for [a total of {total}](NAME). ", "which comes to [{total}](NAME) in all. "])
    text += "That is [{sum}](NAME){aside}. Is it enough? [{answer}](made_it). It is [a {outcome}](outcome)."
    answers, outcomes = (["Yes", "No"], [good, bad]) if total >= target else (["No", "Yes"], [bad, good])
    truth = {
        "faces": random.choice([", ", " and ", " + "]).join(map(str, faces)),
        "total": spelt(total),
        "sum": f"{' + '.join(map(str, terms))} = {total}",
        "answer": answers[0],
        "outcome": outcomes[0],
        "aside": "",
    }
    slips = {
        "near miss": {"total": spelt(total + random.choice([1, -1]))},
        "another number of the run": {"total": spelt(sum(faces))},
        "wrong outcome": {"outcome": outcomes[1]},
        "negated": {"answer": answers[1]},
        "outside the brackets": {"aside": random.choice([", or 40 points", ", her ninth", ", with sixes"])},
    }
    if splits := [n for n in range(1, total) if {n, total - n} != {bonus, sum(faces)}]:
        first = random.choice(splits)
        slips["sum of other numbers"] = {"sum": f"{first} + {total - first} = {total}"}
    game = {"values": {"target": target}, "rules": {"play": {"given": ["bonus"], "steps": steps}}}
    return Story(game, [({"bonus": bonus, "dice": faces}, text.replace("NAME", name))], truth, slips)


def worn_down(random):
    name, armour, spelt = random.choice(["health", "hull", "morale"]), random.randint(0, 2), _speller(random)
    first, second = random.sample(range(armour + 2, 9), 2)
    start = random.randint(17, 30)
    middle = start - (first - armour)
    end = middle - (second - armour)
    rule = {
        "given": [name, "armour"],
        "steps": {"die": "d8", "loss": "highest(0, die - armour)"},
        "changes": {name: f"{name} - loss"},
    }
    opening = random.choice(
        [
            "It starts with [{start}](NAME). The blow does [{first}](loss), leaving [{middle}](NAME).",
            "The blow costs [{first} points](loss), so it goes from [{start}](NAME) to [{middle}](NAME).",
            "A loss of [{first}](loss) leaves [{middle}](NAME), down from [{start}](before(NAME)).",
        ]
    )
    closing = random.choice(
        [
            "The next does [{second}](loss), and [{end}](NAME) is left.",
            "It drops to [{end}](NAME), after losing [{second} more](loss).",
        ]
    )
    numbers = {
        "start": start,
        "middle": middle,
        "end": end,
        "first": first - armour,
        "second": second - armour,
    }
    truth = {slot: spelt(number) for slot, number in numbers.items()}
    moments = [("end", "middle"), ("second", "first"), ("middle", "start"), ("start", "middle")]
    slot, other = random.choice(moments)
    slips = {
        "near miss": {"second": spelt(second - armour + 1)},
        "another moment": {slot: truth[other]},
        "another number of the run": {"end": truth["second" if end != second - armour else "start"]},
        "copied beat": {},
    }
    beats = [({name: start, "armour": armour, "die": first}, opening), ({"die": second}, closing)]
    return Story(
        {"rules": {"play": rule}}, [(g, text.replace("NAME", name)) for g, text in beats], truth, slips
    )


def contest(random):
    (winner, pronoun), (loser, _) = random.sample(PEOPLE, 2)
    verb, wins_low = random.choice(["beats", "outruns", "outwits"]), random.random() < 0.3
    level, *last = random.sample(range(2, 21), 3)
    theirs, ours = sorted(last, reverse=wins_low)
    ties = [level] * (random.random() < 0.5)
    rule = {
        "each side": {"steps": {"total": "d20"}},
        "winner": f"{'lowest' if wins_low else 'highest'} total",
        "on tie": "roll again",
        "says": f"{{side}} rolls {{total}}\n{{winner}} {verb} {{loser}}",
    }
    text = "[{loser} rolls {theirs}]. {roller} gets [{ours}]({key}.total), and " + random.choice(
        [f"[{pronoun} {verb} {{beaten}}].", f"[{verb} {{beaten}}].", f"[{{roller}} {verb} {{beaten}}]."]
    )
    text += ' So [{first} loses to {second}](winner == "{key}").'
    truth = {"loser": loser, "beaten": loser, "first": loser, "second": winner, "roller": winner}
    truth |= {"key": winner, "ours": ours, "theirs": theirs}
    swaps = [{"roller": loser}, {"loser": winner}, {"first": winner, "second": loser}]
    slips = {"wrong side": random.choice(swaps), "another number of the run": {"ours": theirs}}
    slips |= {"another moment": {"ours": level}} if ties else {}
    given = {winner: {"total": [*ties, ours]}, loser: {"total": [*ties, theirs]}}
    game = {"characters": {name: {"pronoun": own} for name, own in PEOPLE}, "rules": {"play": rule}}
    return Story(game, [(dict(random.sample(list(given.items()), 2)), text)], truth, slips)


def hand_of_cards(random):
    ranks = dict(zip("23456789JQK", [*NUMBERS[2:10], "Jack", "Queen", "King"], strict=True))
    pair, other, absent = random.sample(list(ranks), 3)
    hand, spelt = [f"{pair}♥", f"{pair}♠", other + random.choice("♥♦♣")], _speller(random)
    hearts = sum("♥" in card for card in hand)
    steps = {"hand": "draw(3)", "best": "best_hand(hand)", "red": 'count(hand, "Hearts")'}
    text = "He draws [{cards}](hand). With [two {plural}](hand) it is [{best}](best). Count [{red}](red)."
    plural = {rank: f"{word}{'es' if word == 'six' else 's'}" for rank, word in ranks.items()}
    shown = random.sample(hand, 3)
    truth = {"cards": " ".join(shown), "plural": plural[pair], "best": "a Pair", "red": spelt(hearts)}
    wrong_card = {"cards": " ".join([f"{absent}♣", *shown[1:]])}
    slips = {
        "near miss": random.choice([wrong_card, {"plural": plural[other]}, {"red": spelt(hearts + 1)}]),
        "wrong outcome": {"best": random.choice(["a Straight", "a Full House", "a Flush"])},
    }
    return Story({"rules": {"play": {"steps": steps}}}, [({"hand": " ".join(hand)}, text)], truth, slips)


def race_in_turns(random):
    (one, _), (other, _) = random.sample(PEOPLE[:4], 2)
    rolls, spelt = random.sample(range(2, 13), 4), _speller(random)
    rule = {
        "each side": {"given": [{"place": 0}]},
        "on your turn": [
            {
                "choose": {"move": ["run", "rest"]},
                "steps": {"die": "d12"},
                "changes": {"place": "place + die"},
                "says": "{me} runs {die} space(s)",
            }
        ],
        "ends when": "place >= 50",
        "winner": "highest place",
    }
    given = {one: {"move": ["run"] * 2, "die": rolls[::2]}, other: {"move": ["run"] * 2, "die": rolls[1::2]}}
    told = ["[{SIDE} runs {ROLL} spaces]", "{SIDE} rolls [{ROLL}]({KEY}.die)"]
    text, truth = "", {"one": one, "other": other, "last": other}
    for turn, roll in enumerate(rolls):
        key, place = ["one", "other"][turn % 2], sum(rolls[turn % 2 : turn + 1 : 2])
        sentence = f"{random.choice(told)} and reaches [{{place{turn}}}]({{KEY}}.place). "
        text += sentence.replace("SIDE", "last" if turn == 3 else key).replace("KEY", key)
        text = text.replace("ROLL", f"roll{turn}")
        truth |= {f"roll{turn}": spelt(roll), f"place{turn}": spelt(place)}
    moments = [("place2", "place0"), ("place0", "place2"), ("place3", "place1"), ("roll2", "roll0")]
    slot, instead = random.choice(moments)
    slips = {"another moment": {slot: truth[instead]}, "wrong side": {"last": one}}
    return Story({"rules": {"play": rule}}, [(given, text)], truth, slips)


TELLERS = (check_against_a_target, worn_down, contest, hand_of_cards, race_in_turns)
