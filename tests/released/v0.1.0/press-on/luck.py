from rulepress.engine import Die, Plugin, Rule


class PressYourLuck(Rule):
    """Roll until the goal is reached or a die busts."""

    result = "pot"

    def play(self, scene):
        goal, pot = scene.given.number("goal"), 0
        while pot < goal:
            face = scene.roll("dice", Die(6)).total
            pot = 0 if face == self.book.number("bust") else pot + face
            scene.note("pot", pot)
            scene.say("adds" if pot else "busts", face=face, pot=pot)
            if not pot:
                break


plugin = Plugin(rules={"press": PressYourLuck}, functions={"squared": lambda n: n * n})
