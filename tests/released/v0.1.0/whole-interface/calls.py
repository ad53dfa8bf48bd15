"""A plug-in that makes every call that the manual documents, and fails if an answer has changed."""

import numpy

from rulepress.engine import Card, Choice, Die, Plugin, Pool, Refused, Rule, RuleError, Rulebook, parse_card


class Bet(Rule):
    result = "winner"
    labels = {"mood": ("bold", "meek")}

    def play(self, scene):
        book = self.book
        assert isinstance(book, Rulebook) and book.value("ante") == book.number("ante")
        assert book.option("nerve", "steady", "shaky") == "steady"
        assert list(book.table("payouts").rows) == ["1-3", "4+"]
        pile = scene.state.setdefault("pile", list(book.deck.cards))
        speeds = {}
        for side in scene.given.sides():
            assert scene.given.get("alias", side) is None
            amount = scene.choose(self.stake(side, scene.given.number("purse", side)))
            scene.say("bets", side, amount=amount)
            pool = scene.roll("dice", Die(6, True), 1, side)
            assert isinstance(pool, Pool) and pool.size == 1 and sum(pool.faces) == pool.total
            scene.show(pool, side)
            (card,) = scene.draw("card", pile, 1, side)
            assert isinstance(card, Card) and not card.is_joker
            bonus = scene.call("bonus", "bonus", side, level=1)["total"]
            scene.note("paid", amount * book.table("payouts").lookup(pool.total) + bonus, side)
            scene.note("mood", "bold" if amount > book.number("ante") else "meek", side)
            speeds[side] = {"speed": amount}
        scene.note("winner", scene.contest("race", speeds)["winner"])

    def stake(self, side, purse):
        legal = list(range(self.book.number("ante"), min(purse, self.book.number("ceiling")) + 1))

        def read(written):
            if not written.isdigit():
                raise RuleError("a bet is a number", written, "write 3")
            if int(written) not in legal:
                refusal = self.book.refusal("too much", side, amount=int(written))
                assert isinstance(refusal, Refused)
                raise refusal
            return int(written)

        return Choice("amount", side, lambda: legal, read, purse, legal[0])


class Showdown(Rule):
    result = "hand"

    def play(self, scene):
        ladder = self.book.ladder
        cards = [parse_card(words) for words in "K♠ K♥ 9♦ 9♣ 9♠ 2♦".split()]
        assert cards[0].rank == cards[1].rank and cards[0].suit == cards[4].suit != cards[1].suit
        best = ladder.best(cards)
        assert best.rung == ladder.rung(best.name) and len(best.cards) == 5 and best.name in ladder.rungs
        assert ladder.best_using(2, cards[:2], cards[2:]).name == best.name
        assert "Two Pair" in ladder.held(cards)
        assert ladder.makes("Pair", cards[:2]) and len(list(ladder.ways("Pair", cards))) == 4
        assert ladder.makes("Flush", ladder.sample("Flush"))
        scene.note("hand", best.name)


class Pitch(Rule):
    result = "touched"

    def play(self, scene):
        silhouettes = self.book.silhouettes
        target = silhouettes.target("upright", size="small", overlay=None)
        assert set(target.exposed) == {"lid", "can"}
        x, y = target.aim("can")
        card = silhouettes.cover_card(x, y, 10)
        assert target.toss(x, y, card).on_cover
        xs, ys = numpy.array([x, 500.0]), numpy.array([y, 500.0])
        assert [bool(row.any()) for row in target.toss_many(xs, ys)] == [True, False]
        assert list(card.stops(xs, ys, 39)) == [True, False]
        toss = target.toss(x, y, None)
        assert not toss.on_cover and not toss.on_scenery
        scene.show(toss)
        scene.note("touched", len(toss.parts))


def timid(book):
    return lambda choice, random: choice.legal()[0] if choice.view < 20 else random.choice(choice.legal())


plugin = Plugin(
    rules={"bet": Bet, "showdown": Showdown, "pitch": Pitch},
    functions={"double": lambda n: 2 * n},
    policies={"timid": timid},
)
