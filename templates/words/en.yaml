# Every fixed word on a page. A game translates or replaces any of them under its own `words:` key.
# Keep the {names} in braces: they are filled in.
draft: Draft

# In an example's text, a number after one of these words is a label, not a claim.
numbered labels: turn round step beat day example page phase scene chapter figure player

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
claim endings after half: ed, ing, way, dead, asleep, open, heartedly
claim ordinal endings: st, nd, rd, th
claim one of something: a, an, another
claim before a pronoun one: no, the, any, each, that, this, which, last, other
claim after a pronoun one: of, another, who
claim plain ones: ones
claim before a face: of, rolls, rolled, throws, threw, all, gets, got
# Signs and sums
claim plus: plus
claim minus: minus, negative, less, take away
claim sign words: minus, negative, plus
claim before a sign: is, was, a, scores, scored, gets, got, has, had, makes, rolls, rolled
claim below zero: subtract, take off, deduct, short, penalty, under, below, down, behind, lose, loss, fail, miss, fewer, owe, debt, deficit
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
  not, never, cannot, neither, nor, without, no longer, rather than, instead of, fails to, failed to, fail to,
  avoids, avoided, avoid, avoiding, escapes, escaped, far from, anything but
claim plain not: not, never, no longer, cannot, avoids, avoided, fails to, failed to, instead of, rather than
claim plain no: not yet, not quite, not this time, not at all
claim after not: quite, yet, even
claim lacking: "no, without"
claim after without: being, getting, becoming, leaving, making, any, ever
claim opposite prefixes: un
claim opposites: >-
  hit miss, success failure, pass fail, win lose, alive dead, survive dead, live dead, alive die, survive die, live die, safe hurt, standing down, unhurt hurt,
  unharmed harmed, conscious unconscious, open shut, open closed
claim same state: dead die slain killed destroyed
claim succeeding: success, successful, pass, save, resist
claim having succeeded: successful
claim failing: fail, unsuccessful
claim managing: manages to, is enough to, is good enough to
claim tests: save, test, check, roll
claim supposing: >-
  if, unless, whether, would, could, might, should, must, will, can, may, until, whenever, hope, try, need, want,
  usually, often, always, suppose, seem, think, bet, pretend
claim nouns that also suppose: will, might, bet, hope
claim past needs: needed, wanted, hoped, tried
claim therefore: so the, so it, so that, so this, so he, so she, so his, so her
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
claim changing by: drops by, falls by, sinks by, reduced by, down by, rises by, climbs by, increases by, up by
claim raising: raise, increase, lift, boost
claim lowering: reduce, lower, cut, drop, decrease
claim by an amount: by
claim gaining: gain, regain, recover, heal
claim giving up: lose, spend, pay, cross off, mark off, forfeit, hand over, give up, part with, costs him, costs her
claim after a change: is lost, is spent, is paid, is gained, is regained, is healed
claim going down to: slips to, shrinks to, dwindles to, drops to, falls to, sinks to, reduced to, down to
claim going down from: slips from, shrinks from, dwindles from, drops from, falls from, sinks from, reduced from, down from
claim going up to: grows to, swells to, rises to, climbs to, increases to, goes up to
claim going up from: grows from, swells from, rises from, climbs from, increases from, up from
claim arrows: →, to
claim final value: ends with, ends on, ends up, finishes, final, in the end, at the end, wins with, loses with, last turn
claim later: then, next, later, again, afterwards, after that
claim changing from: from
claim new value: >-
  leaving, reaches, goes up to, goes down to, drops to, falls to, rises to, sinks to, reduced to, climbs to, ends with, ends on,
  ends at, ends up with, ends up on, finishes with, finishes on
claim value reached: down to, up to
claim played again: again, tie, reroll, re roll, dead heat, once more, second time, second roll, level, replay
# What a number is called. A plain noun may be said of any number, even if a rule has a value of that name.
claim plain nouns: point, die, roll, total, result, score, number, value, sum, card, first, second, best, left, more
claim remaining: left, remaining
claim before what remains: is down to, is left with, is left on, leaving it with, leaving him with, leaving her with
claim dealing or taking: deal, inflict, take, suffer
claim before a unit: points of
claim after a label: >-
  is, is now, stands at, is down to, is up to, drops to, falls to, sinks to, slips to, rises to, climbs to, goes to,
  goes down to, goes up to, is reduced to
# Sides. Each pronoun lists its forms, starting with the one for a subject.
claim pronouns: he him his, she her hers, they them their, it its, you your, i me my, we us our
claim object pronouns: him, her, them
claim possessive pronouns: his, her, their
claim plural pronoun: they
claim every side: each, both
claim respectively: respectively
claim a tie: is a tie, is a draw, they tie, are tied, is a dead heat, ends in a tie, ends in a draw, ends level
claim reaching: beat, meet, reach, exceed, make
claim impersonal: it, its, that, this, you, your, we, us, our
claim clause words: and, but, while, whereas, so, then, because, since, although, though, when, after, before, as, yet
claim who: who, whose, which, where
claim prepositions: >-
  to, at, on, in, for, from, with, by, of, against, into, onto, past, than, off, behind, ahead, versus, vs
claim opposing: against, versus, vs, than
claim between scores: to, against, versus, vs
claim for: for
claim by means of: with
claim leaving a side: leave, reduce, bring, put
claim after a side that is left: with, on, to, at, down to, up to
claim winning: win, winner, victory, victor, victorious, triumph, prevail, ahead, takes the lead
claim beating: beat, defeat, overcome, outdo, outscore, outroll
claim losing: lose, loser, falls behind, is behind, finishes behind, comes second, comes last, yield, concede, trail
claim highest: higher, highest, greater, greatest, bigger, biggest, larger, largest
claim lowest: lower, lowest, smaller, smallest
claim having: have, hold, roll, get, score
claim higher: higher, more, greater, bigger, larger, better
claim lower: lower, less, fewer, smaller, worse
claim plain result: win, lose, beat, defeat, outscore, outroll, winner, loser, prevail
claim contests: game, contest, race, duel, fight, match, battle, victory
claim short contests: round, exchange, bout, pot, trick, prize, day, honours
claim whole game: game
claim parts of a game: round, exchange, bout, pot, trick, hand, deal, lot, bid, toss, turn, next, first, second, last
claim taking a contest: takes the, carries the
claim owning pronouns: his, hers, theirs
claim nobody: "nobody, neither, no"
claim awarded to: goes to
claim roles: winner, loser, victor
claim giving a role: make, leave, crown, declare
claim rivals: opponent, rival, foe, enemy, adversary
claim within: within
claim before a comparison: that, well, just, still, far
claim before a bound: falls, fall, fell, comes, came, lands, stays
claim before a verb: which, does, did, just, still, well, far, easily, comfortably, narrowly, barely, quite
claim the last number: that
claim after a verb: into, at, by, again, badly, completely, easily, narrowly
claim closing adverbs: again, badly, completely, easily, narrowly, too, anyway, outright
claim doing: do, does, did, don't, doesn't, didn't
claim after a result: by, with, to, against, easily, again, outright
claim being: is, are, was, were, been, gets, got
claim free in a sentence: has, have, had, then, now, just, also, only, again, first, finally, will, does, did
claim passive: by
claim helping verbs: is, are, was, were, has, have, had, been, does, did, will, gets, got
claim before a label: in, on, at, of, for, by, to, and, see, from, after, before, until, during
# Tense and number. A word counts as the same without these endings, and each group is the forms of one word.
claim word endings: ing, ed, es, s, ure, ur, e
claim adverb endings: ly
claim endings of an aside: ing, ed
claim verb endings: s, ed
claim plural endings: s, es
claim word forms: >-
  be is are was were been, have has had, do does did done, go goes went gone, get got gotten, take took taken,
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
  die dice, wound wounds, point points, hit hits, card cards, success successes, shift shifts, step steps,
  length lengths, coin coins, token tokens, space spaces, square squares, box boxes, segment segments, level levels,
  round rounds, turn turns, trick tricks, raise raises, six sixes, foot feet, life lives, day days, hour hours
