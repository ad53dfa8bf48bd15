# Every fixed word on a page. A game translates or replaces any of them under its own `words:` key.
# Keep the {names} in braces: they are filled in.
draft: Draft

# In an example's text, a number after one of these words is a label, not a claim.
numbered labels: turn round step beat day example page phase scene chapter figure player week month year night season lap act session wave stage

# The rules and the reference
rules: Rules
reference: Reference
screen: GM's screen
needs: What you need
contents: Contents
chapter: Chapter
glossary: Glossary
index: Index
example: Example
ruling: Our ruling
ruling mark: †
ruling key: Our ruling, where the original is silent
note: Note
warning: Take care
page reference: p.
ladder hand: Hand
odds outcome: Result
odds chance: Chance
chart cards: Cards
odds at least: This or more
odds or more: "{number}+"
odds estimate: A figure marked ~ is an estimate, from {runs} trials.
reference values: Numbers
reference options: Options in use
reference characters: Characters
reference odds: Odds
reference ladder: Hands

# The page that lists what house rules change
changes: What these house rules change
changes text: These rules start from {game}. Whatever is not listed here is as it was.
changes what: What
changes before: Was
changes after: Now
changes absent: not there
changes added: New
changes dropped: Dropped
changes original: The original
changes rewritten: Rewritten
changes sections: Section
changes reference: Reference sheet
changes examples: Example
changes rules: Rule

# Cards, sheets, mats and tokens
pieces cards: Cards
pieces sheets: Character sheets
pieces table: Mats and tokens
pieces tuck box: Tuck box
pieces one card: 1 card
pieces card count: "{count} cards"
pieces glue: glue
pieces standee advice: cut the solid lines, fold the dashed ones, and glue one flap onto the other
pieces tuck box advice: cut the solid line, score and fold the dashed ones, and glue the flap inside the far side
pieces blank: Blank
pieces sheet number: sheet {number} of {count}
pieces fronts: fronts
pieces backs: backs
pieces long edge: flip on the long edge
pieces short edge: flip on the short edge
pieces by hand: turn the sheet over on its long edge
pieces fold: fold on the dashed line, glue, then cut
pieces tile: "{title}: row {row} of {rows}, column {column} of {columns}. Trim the dashed edges and match the targets."

# Silhouettes, overlays and the practice target.
silhouettes: Silhouettes
silhouette note: "The {size} size. All that is inside the heavy line counts."
silhouette scale: Print at actual size, and check the ruler before you laminate.
silhouette chip: Your chip should fit here
silhouette tile: "{title}: row {row}, column {column}. Trim on the dashed lines, and match the crosses."
overlays: Overlays
overlay note: For the {size} figure. Cut on the dashes; match the arrow and the ground line.
overlay note afloat: For the {size} figure. Cut on the dashes; centre it, {height} mm above the ground.
overlay hole: Cut out
cover card: Cover
cover cards: Cover cards
cover cards text: Spares, for when the deck has none to give.
practice title: Practice target
practice text: How steady is your hand?
practice note: "Ring radii: {radii} mm."
practice toss: Aim at the cross and toss {tosses} chips, one at a time, as you do in play.
practice count: Tally each in the ring where its centre comes to rest, then pick it up.
practice use: "To simulate your aim, give rulepress simulate the counts: --rings {counts}"
practice ring: Ring {number}
practice outside: Outside
toss diagram: Where the chip landed

# The sheet that measures a printer's drift
calibration title: Lining up the backs
calibration front: |
  1. Print both pages on one sheet of plain paper, at actual size: {flip}.
  2. Check the ruler below against a real one.
  3. Turn the sheet over, and hold it up to a light.
calibration back: |
  4. The cross on the front shows through. Read each scale where a line of the cross passes over it.
  5. Give the two readings, RIGHT and then UP, whenever you print backs. For example:
        rulepress build --back-offset=1.5mm,-0.5mm
  A dot beside each scale marks the offset that this sheet was made with.
calibration right: RIGHT, mm
calibration up: UP, mm

# The first page of kit.pdf
kit heading: Print-and-play kit
kit contents: In this kit
kit making: How to make it
kit ruler: Hold a real ruler to this one. If they differ, the printer has scaled the page.
kit page: page {page}
kit pages: pages {first}–{last}
kit rules.pdf: Rules
kit rules.pdf advice: Plain paper, on one side or both. One copy does for the table.
kit reference.pdf: Reference
kit reference.pdf advice: Keep it in front of whoever runs the game.
kit screen.pdf: GM's screen
kit screen.pdf advice: One side only. Glue each panel to card, and tape the panels side by side.
kit character-sheet.pdf: Character sheets
kit character-sheet.pdf advice: Plain paper, one for each player.
kit cards.pdf: Cards
kit cards.pdf advice: Card stock, or plain paper to slip into sleeves.
kit table.pdf: Mats and tokens
kit table.pdf advice: Card stock, or paper glued to a cereal box.
kit tuck-box.pdf: Tuck box
kit tuck-box.pdf advice: Card stock, one side only. Score the dashed lines before you fold.
kit silhouettes.pdf: Silhouettes
kit silhouettes.pdf advice: One side only. Laminate them so that they lie flat.
kit overlays.pdf: Overlays
kit overlays.pdf advice: Card stock, one side only. Cut around each one.
kit long edge: Print **{pages}** on both sides, flipping on the **long edge**.
kit short edge: Print **{pages}** on both sides, flipping on the **short edge**.
kit by hand: Print the fronts, turn each sheet over on its **long edge**, then print the backs, **{pages}**.
kit fold: Fold **{pages}** on the dashed line and glue, then cut.
kit tiled: Trim and join the sheets that have targets on them.
kit other paper: Some pages need **{paper}** paper.
kit print: Print
kit print advice: >-
  These pages are made for **{paper}** paper. Choose **Actual size** or **100%**, never Fit to page.
  Print one part at a time, by its page numbers. Anything with boxes to fill in can be typed on first.
kit cut: Cut
kit cut advice: >-
  Cut from the front, by the marks and outlines. With a knife and a steel rule, stop short of the
  paper's edge, so that the sheet holds together until the last cut.
kit laminate: Laminate
kit laminate advice: >-
  Laminate whatever is handled most, and write on it with a dry-wipe pen. Cut small pieces out first,
  then leave a rim of sealed film around each, so that it cannot peel.

# Simulations.
as written: as written
toss scatter: "Chips scatter by {millimetres} mm."
toss any part: any part
toss vital: vital
toss vital with cover: vital, with a card
toss forced: forced vital
toss forced with cover: forced, with a card
toss dice heading: The chip touches
toss dice cover: the cover card
toss dice scenery: the scenery
toss dice miss: nothing
report: Playtest report
report opening: "These figures come from simulated play, with the seed {seed}."
answer runs: "A model, from at least {runs} simulated runs each; ± is the 95% interval."
answer bars: "A model, from at least {runs} simulated runs each; the whiskers are 95% intervals."
stalled: Stalled
stalls left out: A run that stalls is called off. It is nobody's win or defeat, and is left out of the chances of winning.
answer stalls: "Runs that stalled are left out, and are nobody's defeat: {shares}."
answer too few: – marks a chance that too few runs could measure.
answer noise: † marks a difference that is within the noise.
heat map figures: "{bare} vital, {guarded} with the card"
heat map forced: "{bare} forced, {guarded} with the card"
heat map rare: under 1%
heat map key: >-
  The darker a part, the more chips hit it. The cross is the aim. The dashed card is where cover stops most vital hits.
  A model, from {runs} simulated tosses each, good to ±{margin} at 95%.
# What a scene's map is drawn from: the given that holds each side's place, the column of places that a
# line leads to, the column of those whose line is solid, and the column that makes a box heavy.
map start given: zone
map line column: next to
map solid column: sees
map heavy column: cover
map key: Heavy boxes have cover. A line is one move, and is dotted if you cannot see along it.
map sight: "Also in sight: {pairs}."

# The balance report of `simulate --report`: its findings, and then its other words.
finding stall: With {players} players, {share} of games never end, and are called off.
finding ties: With {players} players, {share} of games end in a tie.
finding no legal move: With {players} players, "{name}" has no legal option {share} of the times that it comes up.
finding runaway leader: With {players} players, whoever leads a third of the way through wins {share} of games.
finding first seat edge: >-
  The first player has an edge. With {players} players, the first seat wins {share} of games, where {even} would be even.
finding first turn edge: >-
  The first player has an edge. With {players} players, whoever takes the first turn wins {share} of games, where {even}
  would be even.
finding seat edge: "{name} has an edge. With {players} players it wins {share} of games, where {even} would be even."
finding seat handicap: "{name} is at a disadvantage. With {players} players it wins {share} of games, where {even} would be even."
finding side edge: "The game favours {name}, with {share} of the wins among {players} players, where {even} would be even."
finding side handicap: "The game is hard on {name}, with {share} of the wins among {players} players, where {even} would be even."
finding too strong: >-
  "{name}" looks too strong. With {players} players, the side that takes it most wins {share} of games, against {typical}
  for a typical alternative.
finding too strong to hold: >-
  "{name}" looks too strong. With {players} players, the side that gets it most wins {share} of games, against {typical}
  for a typical card.
finding too weak: >-
  "{name}" looks like a trap. With {players} players, the side that takes it most wins {share} of games, against {typical}
  for a typical alternative.
finding always taken: '"{name}" is hardly a choice: {players} players take it {share} of the times that they can.'
finding never taken: '"{name}" is not worth taking: {players} players take it {share} of the times that they can.'
finding never legal: '"{name}" can never be chosen. It came up for "{choice}" in {runs} games, and was refused every time: {reason}.'
finding never seen: '"{name}" never comes into play. It was not drawn, moved or offered in {runs} games.'
finding never reached: The part at {name} was never reached in {runs} games.
replay cut: ({count} lines are left out.)
report findings: "What stands clear of the noise in {runs} simulated games, worst first. Each command replays a game that shows it."
report no findings: Nothing stands clear of the noise in {runs} simulated games.
report findings heading: Findings
report interval: "{value} ({low} to {high})"
report seat: Seat {number}
report goes first: Goes first
report first turn: the first turn
report fair: Is it fair?
report even: No seat and no side has a clear edge. One of less than about {points} points could be hidden in the noise.
report uneven: "Not quite. The findings name {names}."
report one side: No side plays against another, so nobody can have an edge.
report no winner: No game had a winner, so there are no wins to compare.
report fair remark: Every side takes every seat in turn. Wins are shares of the games that somebody won.
report long: How long is it?
report turns: turns
report rounds: rounds
report choices: choices
report one turns: turn
report one rounds: round
report one choices: choice
report length: With {players} players a typical game lasts {median} {unit}, and eight in ten last from {low} to {high}.
report fixed length: With {players} players most games last exactly {median} {unit}.
report no length: No finished game counted its turns or its rounds.
report too few: With {players} players, too few games were finished to tell.
report average: Average {unit}
report ties: Ties
report stalls: Stalls
report skill: Do choices matter?
report challenge: "{players} against random"
report skill yes: Yes. Against random players, {players} wins {share} of games, where luck alone would give {even}.
report skill little: Not much. Against random players, {players} wins {share} of games, where luck alone would give {even}.
report skill unsure: >-
  These games cannot tell. Against random players, {players} wins {share} of games, where luck alone would give {even}.
report skill hurried: Its effort was only {effort}, and it may do better with a higher --effort.
report alone yes: 'Yes. "{name}" comes to {clever} with clever players, and {random} with random ones.'
report alone unsure: 'These games cannot tell. "{name}" comes to {clever} with clever players, and {random} with random ones.'
report score: Score
report no choices: No. Nobody ever had two options to choose between.
report no challenge: This could not be measured. It takes two sides, a winner, and a player that is better than random.
report leader: The early leader wins
report leader wins: With {players} players, whoever leads a third of the way through wins {share} of games.
report strong: Is anything too strong, or dead?
report stand out: "These stand out: {names}."
report none stands out: No card and no option stands clear of the others.
report no options: There are no cards or options to compare.
report available: available
report taken: taken
report wins: wins
report wins if most: wins if most
report held: held
report wins of: "{name} wins"
report options key: >-
  Available: the games in which it was ever legal, or ever drawn. Taken: of the times that it was one of several
  legal options. Wins: how often a side that took it won, where enough games show it. Wins if most: how often
  the side that took it more times than any other won.
report options caution: >-
  Many wins do not prove that it caused them: a side that is already ahead may be the one that can afford it.
  To find out, change it with --compare.
report more rows: ({count} more in --json or --csv)
report table seats: Wins by seat
report table sides: Wins by side
report table endings: How games end
report table spread: Games by {unit}
report table skill: Skill
report table results: Results by player
report table leader: The early lead
report table options: Options, with {players} players
report table cards: 'Cards for "{choice}", with {players} players'
report table drawn: Cards held, with {players} players
report table no legal move: No legal option
report table comparison: With {players} players
report changes: What does the change do?
report compared: Each column is compared with "{name}".
report everywhere: In all scenarios
report never: What never happens?
report all alive: Every part was reached, and every option was legal at some time.
report some dead: "In {runs} games:"
report part never reached: The part at {name} was never reached.
report option never legal: '"{name}" was never legal for "{choice}": {reason}.'
report options never legal: '{names} were never legal for "{choice}": {reason}.'
report cards never seen: "{names} never came into play."
report card never seen: '"{name}" never came into play.'
report python: >-
  These rules are not a whole game in YAML, so the report cannot see which parts go unreached, which options are refused
  or who leads, and the clever player cannot play them.
report method: How this was measured
report played: "{runs} games were simulated with the seed {seed}. Every range is a 95% interval."
report runs by player: "Games by kind of player: {counts}."
report stopped by precision: Play went on until a chance among all games was known to about two points.
report stopped by runs: Play went on for the number of runs that was asked for.
report stopped by budget: Play stopped at the budget of {seconds} seconds' work. A larger --budget narrows the intervals.
report stopped by clock: >-
  Play was stopped by the clock after {seconds} seconds, before the budget's work was done, so the same seed may give
  other figures next time.
report noise: >-
  {tests} figures were tested. A finding must hold even when that many are tried at once, so at most {alarms} of reports
  on a faultless game have any. A small fault can go unfound.
report clever: >-
  The clever player sees only what its side sees, and tries out {effort} games for each choice; --effort changes
  that. People will play otherwise, and may find what it misses.
report goal: With no side to beat, the clever player tries to make "{name}" as high as it can.
report even line: The dashed line is an even share.

# How a list ends, and the words that may open a claim such as [the gale](sky). End one with ' if it elides.
and: and
articles: a an the

odds yes: "yes"
odds no: "no"
odds nobody: nobody
odds winner: Winner

# The built-in character sheet.
character sheet: Character sheet
notes: Notes

# The words by which examples are checked. Each key holds phrases, with commas between them.
# Numbers. The first four lists are in order, and the next three give each phrase its number.
claim numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen
claim tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
claim ordinals: >-
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth
claim ordinal tens: twentieth, thirtieth, fortieth, fiftieth, sixtieth, seventieth, eightieth, ninetieth
claim large numbers: dozen 12, hundred 100, thousand 1000, million 1000000
claim counts: >-
  none 0, nothing 0, nil 0, single 1, lone 1, once 1, twice 2, both 2, double 2, pair 2, couple 2, thrice 3, triple 3
claim firm counts: twice
claim fractions: half 2, halves 2, quarter 4, quarters 4
claim fractions that need an article: quarter, quarters
claim not quantities: think twice, top half, bottom half, upper half, lower half, first half, second half, other half, centre half
claim endings after half: ed, ing, way, dead, asleep, open, heartedly
claim ordinal endings: st, nd, rd, th
claim one of something: a, an, another
claim before a pronoun one: no, the, any, each, that, this, which, last, other, single
claim after a pronoun one: of, another, who
claim plain ones: ones
claim before a face: of, rolls, rolled, throws, threw, all, gets, got
# Signs and sums
claim plus: plus
claim minus: minus, negative, less, take away
claim sign words: minus, negative, plus
claim before a sign: is, was, a, scores, scored, gets, got, has, had, makes, rolls, rolled
claim below zero: >-
  subtract, take off, deduct, short, penalty, under, below, down, behind, lose, loss, fail, miss, fewer, owe, debt, deficit
claim equals: equals, makes, making, for, gives, is, totals, totalling
claim times: times, x, multiplied by
claim divided by: divided by
claim at least: at least, or more, or higher, or better, or above, or over, or greater, no less than, no fewer than
claim at most: at most, or less, or fewer, or lower, or under, or below, no more than
claim more than: more than, higher than, greater than, better than, over, above
claim less than: less than, fewer than, lower than, worse than, under, below, short of
claim nearly: nearly, almost
claim about: about, around, roughly, approximately, some
# Dice and cards
claim dice: die, dice
claim sided: sided
claim all: all, nothing but
claim exploding: explode, ace, again, reroll, re roll
claim red: red
claim black: black
claim court: face, court, picture
# --fix leaves a claim that holds one of the first of these, and a chance that holds any word but the second.
claim not rewritten: all, every, each, any, bonus, spare
claim around a chance: chance, odds, probability, time, times, out, exactly, just, only
claim cards: card, cards
claim blank: blank
claim named rolls: snake eyes 1, boxcars 6
claim of: of
claim out of: out of, of
# Yes and no
claim yes: "yes, true"
claim no: "no, false"
claim not: >-
  not, never, cannot, neither, nor, without, no longer, rather than, instead of, fails to, failed to, fail to, avoids,
  avoided, avoid, avoiding, escapes, escaped, escape being, escaping, is spared, are spared, far from, anything but, nowhere
  near
claim plain not: not, never, no longer, cannot, avoids, avoided, fails to, failed to, instead of, rather than
claim plain no: not yet, not quite, not this time, not at all
claim after not: quite, yet, even, go, get, be, become, fall
claim some: some, several, plenty
claim lacking: "no, without"
claim being without: lose, out of
claim after without: being, getting, becoming, leaving, making, any, ever
claim opposite prefixes: un
# Each group has words for how a step may go, then a slash, then words for the opposite, which is the worse.
# A hyphen joins the words of a phrase.
claim opposites: >-
  hit connect land strike-home hit-home find-its-mark find-the-mark / miss whiff go-wide fly-wide,
  success successful pass save resist work make-it pull-it-off clear-it / failure fail unsuccessful fizzle fall-short botch,
  win victorious / lose, alive survive live / dead die slain killed destroyed perish,
  safe unhurt unharmed unscathed / hurt harmed wounded injured, standing upright on-his-feet on-her-feet / down,
  conscious awake / unconscious faint pass-out knocked-out black-out, open / shut closed, afloat / sunk, intact / broken,
  hold stay steady stand-firm stand-fast keep-calm / flee break rout bolt panic run-away run-off turn-and-run
  burst snap collapse give-way,
  escape get-away free / caught captured, hidden unseen unnoticed / seen spotted noticed detected found discovered, sane / mad insane,
  accept agree / refuse reject decline, fed / starve hungry
claim succeeding: success, successful, pass, save, resist
claim failing: fail, unsuccessful
claim tests: save, test, check, roll, blow, attack
# The first of these hold to the end of their sentence, and the second to the end of their clause.
claim supposing: >-
  if, unless, whether, would, could, might, should, until, whenever, usually, often, always, pretend,
  from now on, in future, each time, every time
claim premises: if
claim contrast: but, yet
claim before what did not happen: from, than, whose
claim only possible: would, could, might, may, needs, needed, hopes, hoping, risks, risking
claim intending: before, will, can, may, must, hope, try, need, want, seem, think, bet, plan, expect
claim nouns that also suppose: will, might, bet, hope
claim supposing first: had, were
# Chances
claim percent: percent, per cent
claim odds to: to
claim odds against: against
claim even chance: evens, even odds, even chance, even money, fifty fifty, coin flip, coin toss
claim no chance: never, impossible, no chance
claim certain: always, certain, certainty
# Which value a claim means, when a name has several
claim starting value: >-
  starts with, starts on, starts at, begins with, begins on, begins at, starts out with, down from, up from,
  drops from, falls from, rises from, formerly, previously, originally
claim already: already
claim now: now, left
claim after a starting value: before it, before that, beforehand, at first, to begin with, to start with
claim before a result: when, before
claim holding: has, is on, is at
claim after a cause: after, having, thanks, because
claim arrows: →, to
claim final value: ends with, ends on, ends up, finishes, final, in the end, at the end, wins with, loses with, last turn
claim later: then, next, later, again, afterwards, after that
claim changing from: from
claim new value: >-
  leaving, reaches, goes up to, goes down to, drops to, falls to, rises to, sinks to, reduced to, climbs to, ends with, ends on,
  ends at, goes back to, returns to, ends up with, ends up on, finishes with, finishes on
claim value reached: down to, up to, puts, brings
claim tied: tie, dead heat, level
claim played again: again, reroll, re roll, once more, second time, second roll, replay
# What a number is called. A plain noun may be said of any number, even if a rule has a value of that name.
claim plain nouns: point, die, roll, total, result, score, number, value, sum, card, first, second, best, left, more, round, turn
claim plain adjectives: own, new, current, final, remaining, total, starting, full, whole, mere, poor, old
claim same value: health hp hit-points, armour armor, defence defense, xp experience
claim measures: seconds minutes hours days weeks months years, inches yards metres meters miles kilometres leagues
claim harmful values: >-
  stress, wound, damage, strain, fatigue, heat, debt, corruption, burden, harm, trauma, disorder, doom, fear, hunger,
  exhaustion, poison, injury, shock, suspicion, alarm, threat, madness, insanity, panic, taint, curse, penalty, pain, hit,
  dread, terror, horror, despair, fever, sickness, disease, thirst, tension, unrest, danger, risk, shame, guilt, grief
claim remaining: left, remaining
claim leaving: leave, remaining
claim before what remains: to, with, on
# Sides and pronouns. Each pronoun lists its forms, starting with the one for a subject.
claim pronouns: he him his, she her hers, they them their, it its, you your, i me my, we us our
claim subject pronouns: he, she, they, we, i
claim object pronouns: him, her, them
claim possessive pronouns: his, her, their
claim owning words: his, their, its, your, my, our, whose
claim owning pronouns: his, hers, theirs
claim plural pronoun: they
claim impersonal: it, its, that, this, you, your, we, us, our
claim the reader: you, your
claim the last number: that, this, it, which, these, those
claim who: who, whose, which, where
claim who is a person: who, whose
claim nobody: "nobody, neither, no, none, nothing"
claim every side: each, both, apiece, they, too
claim respectively: respectively
claim rivals: opponent, rival, foe, enemy, adversary
claim roles: winner, loser, victor
# The small words that join a sentence
claim clause words: and, but, while, whereas, so, then, because, since, although, though, when, after, before, as, yet
claim prepositions: >-
  to, at, on, in, for, from, with, by, of, against, into, onto, past, than, off, behind, ahead, versus, vs
claim other links: as, before, after, up, down, away, aside, through, across, about, around, between, toward, towards, out, back
claim definite articles: the, this, that
claim opposing: against, versus, vs, than
claim between scores: to, against, versus, vs
claim for: for
claim by means of: with
claim by an amount: by
claim staying at: at, on
claim upwards: up
claim downwards: down
claim after up or down: to, by, from
claim away: "off, away"
claim than: than
claim after a preposition: of, to, with, as, for
claim before an infinitive: to
claim before a label: in, on, at, of, for, by, to, and, see, from, after, before, until, during
claim adverbs: >-
  just, still, well, far, quite, now, only, also, again, even, already, soon, therefore, thus, instead, exactly,
  very, all, anyway, outright, right, straight, simply, later, alone, somehow, clean, way, both, each, ever
claim not adverbs: >-
  rally, tally, ally, supply, belly, fly, reply, apply, bully, folly, family, friendly, melee, volley, assembly, multiply
# The forms of a verb. Each contraction is followed by the verb that is in it.
claim being: is, are, was, were, been, gets, got
claim having: has, have, had
claim doing: do, does, did, don't, doesn't, didn't
claim helping verbs: is, are, was, were, has, have, had, been, does, did, will, gets, got
claim before another verb: >-
  be, have, do, will, must, can, may, would, could, might, should, get, be enough to, had best, had better, manage to,
  choose to, decide to, opt to, have to, go on to, be forced to, be able to, end up
claim obliging: must, have to
claim possibly: will, can, may, would, could, might, should
claim passive: by
claim contractions: >-
  's is, re are, ve have, ll will, d would, isn't is, aren't are, wasn't was, weren't were, doesn't does, don't do,
  didn't did, hasn't has, haven't have, hadn't had, can't can, couldn't could, won't will, wouldn't would
claim past as present: bid, outbid, underbid, cut, hit, put, cost, set, beat, shed
claim not past: being, dice, succeeds, tying, using, is, are, has, does, goes
claim free in a sentence: has, have, had, then, now, just, also, only, again, first, finally, will, does, did
claim after a verb: into, at, by, again, badly, completely, easily, narrowly
claim outdoing prefixes: out
claim comparing prefixes: out, under, over
claim doer endings: er
# Winning and losing
claim winners: winner, victor, victorious, champion, triumphant
claim losers: loser, vanquished
claim victories: victory, win
claim defeats: defeat, loss
claim before a role: as
claim contests: game, contest, race, duel, fight, match, battle, victory, combat, war, tournament, win
claim whole game: game
claim ended: is over, ends, is finished, is done
claim going on: goes on, continues, carries on
claim parts of a game: >-
  round, exchange, bout, pot, trick, hand, deal, lot, bid, turn, next, first, second, last, pass, course, heat, prize, day,
  honours, auction, cup, trophy, title, crown, medal, laurels
claim other things to win: toss, initiative, crowd, heart, admiration, respect, sympathy, argument, favour, right, cheer
claim ties: tie, draw, dead heat, stalemate, deadlock
claim a tie in: "on, at, for"
claim looking back: earlier, previous, last, first, already, yesterday, ago
claim places: in, place, position
claim last place: last
claim in respect of: "on, in"
claim speeds: faster, quicker, slower, fastest, slowest
claim durations: time, seconds, minutes, hours, days
claim score nouns: score, total, result, player, side, one
claim score words: stronger, weaker, faster, slower, strongest, weakest, fastest, slowest, higher, lower, highest, lowest
# What a number stands for
claim a target: need, require, necessary, target, difficulty
claim coming up to: reach, meet
claim the start: before
claim worth: worth
claim starting: start, begin
claim bonuses: bonus
claim penalties: penalty
claim costs: cost, loss, damage, price, toll
claim absorbing: absorb, soak, stop, block, negate, turn aside, deflect
# How a rule works
claim keeping: keep, use, take, count
claim discarding: drop, discard, ignore
claim putting aside: take, keep, throw, set, put, leave, toss
claim aside: "away, off, out, aside"
claim what is kept: die, roll, face, one, pair
claim rounding: round
claim rounding up: round up
claim counting: count, rank
claim high: high
claim low: low
claim allowed or obliged: may, can, must, have to
# A yes-or-no step that is told as a verb: what may follow it, and what it is not said of
claim after a step: by, with, for, into
claim at once: once, last
claim steps with a target: hit, miss, wound, hurt, kill, slay, harm, injure, spot, notice, catch, resist, dodge
claim hit by a miss: >-
  wall, ground, floor, air, dirt, shield, armour, armor, tree, door, deck, table, post, rock, stone, ceiling, sand, chance,
  beat, road, trail, bottle, back, time, breath, hat, sky
# What verbs mean. A verb is known in any tense, and may be in several lists.
claim verb be: be, become, lie, stand at, sit at, come to, count as, be worth, prove, end, read, number
claim verb have: have, hold, own, be on, be left with, be left on, start with, begin with, end with, finish with, keep
claim verb roll: roll, throw, show, come up, come up with, turn up, land on
claim verb score: get, score, make, manage, achieve, muster, total, rack up, notch, post, lead off with, open with, produce, yield
claim verb need: need, require, call for, demand
claim verb face: face, meet, confront, answer, counter, match, chase
claim verb win: >-
  win, triumph, prevail, dominate, come out on top, come out ahead, come out best, emerge victorious, have the best of it,
  have the edge, carry the day, have the majority, have the upper hand
claim verb lose: lose, concede, yield, come off worse, come off worst, have the worst of it
claim verb match: match, equal, tie
claim verb tie: tie, draw level, end level, finish level, be drawn
claim verb take: >-
  take, claim, carry, get, receive, buy, secure, collect, seize, capture, earn, control, bag, snatch, take control of, walk
  away with
claim verb go to: go to, belong to, be awarded to
claim verb finish: finish, come, come in, place, end in, end up, emerge, result in
claim verb lead: lead, take the lead, have the lead, hold the lead, keep the lead, top the table, overtake
claim verb trail: trail, lag
claim verb beat: >-
  beat, defeat, overcome, outdo, outscore, outroll, outrun, outfight, outplay, outclass, outmatch, outpace, outshine,
  outwit, outdistance, outlast, outgun, outwrestle, outmanoeuvre, outmaneuver, outsmart, outshoot, outstay, pip, rout,
  conquer, flatten, overpower, overwhelm, crush, trounce, thrash, vanquish, oust, edge out, get the better of, see
  off, win against, win over, triumph over, prevail over, prevail against, get past, get through, penetrate, pierce, clear
claim verb exceed: exceed, top, surpass, outweigh, outnumber, outbid, outrank, outstrip, overshoot
claim verb undercut: undercut, underbid
claim verb reach: reach, meet, make, cover
claim verb lose to: lose to, lose against, lose out to, succumb to, yield to, be no match for, miss
claim verb rise: >-
  rise, climb, grow, swell, increase, soar, jump, leap, raise, lift, boost, bump, widen, stretch, expand, mount, advance,
  surge, accelerate, swing up, speed up, rocket, escalate, double, strengthen, extend, top up, warm
claim verb fall: >-
  fall, drop, sink, slip, shrink, dwindle, decrease, reduce, lower, cut, crash, plummet, plunge, tumble, slump, dip,
  decline, diminish, ebb, narrow, thin, dive, slide, trim, whittle, deplete, lessen, halve, slow, collapse, wane, fade, sag,
  ease, subside, weaken, erode, slash, drain, slip back, fall back, drop back, cool
claim verb improve: improve, recover, heal, mend, restore
claim verb worsen: worsen, deteriorate
claim verb bring: >-
  bring, take, put, leave, go, move, give, knock, push, send, set, drag, mark, turn, creep, shoot, tick, edge, shave
claim verb stay: stay, remain, hold
claim verb gain: gain, pick up, acquire, accumulate, accrue, steal, take on, build up
claim verb recover: regain, recover, heal, restore, get back, win back, recoup, replenish
claim verb receive: receive, collect, earn, win, pocket, harvest, reap, rake in, take in, take home
claim verb spend: >-
  lose, cross off, mark off, give up, discard, shed, remove, drain, erase, forfeit, use up, tick off, strike off, rub out,
  drop, surrender, waste, consume, eat
claim verb pay: pay, spend, hand over, part with, expend, burn, sacrifice, shell out, fork out
claim verb cost: cost
claim verb deal: deal, inflict, land, do, cause, deliver, dish out, hit for, strike for
claim verb suffer: take, suffer, sustain
claim verb add: add, add on
claim verb subtract: >-
  subtract, deduct, take off, take away, knock off, absorb, soak, soak up, stop, block, negate, turn aside, deflect
# What comparing words mean
claim degree more: >-
  more, higher, greater, bigger, larger, faster, stronger, richer, heavier, farther, further, longer, harder, quicker,
  dearer, wealthier, tougher
claim degree less: less, fewer, lower, smaller, slower, weaker, poorer, lighter, shorter, cheaper
claim plain sizes: more, higher, greater, bigger, larger, less, fewer, lower, smaller
claim degree over: over, above, beyond, in excess of, clear of, superior
claim degree under: under, below, beneath, short, shy, inferior
claim degree within: within
claim degree most: most, highest, greatest, biggest, largest, fastest, strongest, richest
claim degree least: least, fewest, lowest, smallest, slowest, weakest, poorest
claim degree better: better, to spare
claim degree worse: worse
claim degree best: best
claim degree worst: worst
claim degree ahead: ahead, in front
claim degree behind: behind, adrift
claim degree first: in the lead, into the lead, in first place, on top
claim degree last: in last place, last place, at the back, up the rear, up the table
claim degree too much: too high, too many, too much, too strong, too fast
claim degree too little: too low, too few, too little, too weak, too slow
claim degree enough: enough, good enough, high enough, sufficient
claim degree equal: equal to, level with, the same as
# Tense and number. A word counts as the same without these endings, and each group is the forms of one word.
claim word endings: ing, ed, es, s, ure, ur, e
claim adverb endings: ly
claim adjective endings: "y"
claim endings of an aside: ing, ed
claim verb endings: s, ed
claim past endings: ed
claim going on endings: ing
claim plural endings: s, es
claim word forms: >-
  be is are was were been being, have has had, do does did done, go goes went gone, get got gotten, take took taken,
  throw threw thrown, draw drew drawn, win won, lose lost, beat beaten, fall fell fallen, hold held, make made,
  come came, deal dealt, shoot shot, strike struck, swing swung, spend spent, pay paid, keep kept, leave left,
  run ran, give gave given, find found, flee fled, fight fought, break broke broken, choose chose chosen, buy bought,
  sell sold, catch caught, stand stood, sink sank sunk, rise rose risen, lead led, say said, see saw seen,
  steal stole stolen, slay slew slain, hide hid hidden, bring brought, begin began begun, fly flew flown,
  ride rode ridden, drive drove driven, bite bit bitten, build built, send sent, meet met, eat ate eaten,
  dig dug, spin spun, sing sang sung, swim swam swum, sleep slept, sweep swept, feed fed, feel felt, know knew known,
  grow grew grown, blow blew blown, wake woke woken, wear wore worn, tear tore torn, speak spoke spoken, tell told,
  freeze froze frozen, shake shook shaken, sting stung, fling flung, hang hung, bleed bled, lay laid, light lit,
  slide slid, sit sat, seek sought, teach taught, bind bound, bend bent, lend lent, leap leapt, creep crept,
  drink drank drunk, write wrote written, forget forgot forgotten, withdraw withdrew withdrawn, overcome overcame,
  overtake overtook overtaken, outrun outran, learn learnt, spill spilt, shrink shrank shrunk, ring rang, hear heard,
  burn burnt, become became, stick stuck, tie tied tying, use used using, die dice died, success succeed succeeds succeeded
claim plurals: >-
  die dice, wound wounds, point points, hit hits, card cards, success successes, shift shifts, step steps, length lengths,
  coin coins, token tokens, space spaces, square squares, box boxes, segment segments, level levels, round rounds, turn
  turns, time times, chance chances, trick tricks, raise raises, six sixes, foot feet, life lives, day days, hour hours
