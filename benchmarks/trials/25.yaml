game:
  title: Thin Air
  values:
    rope save: 3
  rules:
    pitch:
      given: [craft, camp, oxygen: false]
      steps:
        penalty: 0 if oxygen else camp * 2
        target: craft - penalty
        die: d20
        outcome:
          fall: die == 20
          ascent: die <= target
          retreat: otherwise
        metres: (target - die + 1) * 10 if outcome == "ascent" else 0
    tumble:
      given: [stamina, pitons: 0, roped: true]
      steps:
        dice: 3d4
        cushion: pitons + (rope_save if roped else 0)
        harm: highest(0, dice - cushion)
        unconscious: harm >= stamina
      changes:
        stamina: highest(0, stamina - harm)
        pitons: highest(0, pitons - 1)
      says:
        - "the climber takes {harm} harm"
    bivouac:
      given: [stamina, rations]
      refuses:
        nobody recovers on an empty stomach: rations == 0
      steps:
        weather: 2dF
        recovery: 2 + weather
      changes:
        stamina: lowest(10, stamina + recovery)
        rations: rations - 1
examples:
  - rule: pitch
    given: {craft: 15, camp: 1, die: 9}
    text: |
      Above the first camp, Dawa's craft of [15](craft) is cut by [2](penalty) for the altitude. She rolls [9](die), comfortably under [13](target), and makes [an ascent](outcome) of [50](metres) metres.
    slips:
      - {kind: prose, old: "comfortably under", new: "comfortably over"}
      - {kind: claim, old: "[50]", new: "[40]"}
  - rule: pitch
    given: {craft: 14, camp: 3, die: 11}
    text: |
      At camp [three](camp) Lorcan is gasping, and needs [8 or less](target). His [11](die) would have done at sea level; here it means [a retreat](outcome).
    slips:
      - {kind: claim, old: "[8 or less]", new: "[11 or less]"}
  - rule: pitch
    given: {craft: 14, camp: 4, oxygen: yes, die: 14}
    text: |
      Breathing bottled oxygen, Lorcan suffers [no penalty](penalty). He rolls [14](die), which equals his craft, and inches [ten](metres) metres up the couloir.
    slips:
      - {kind: prose, old: "Breathing bottled oxygen", new: "Climbing without oxygen"}
      - {kind: prose, old: "which equals his craft", new: "which exceeds his craft"}
  - rule: pitch
    given: {craft: 18, camp: 0, die: 20}
    text: |
      No one is too good to slip. Dawa, with craft [18](craft), rolls a [20](die) on the easy slabs above base, and that is always [a fall](outcome). She gains no height.
    slips:
      - {kind: quantity, old: "gains no height", new: "gains 10 metres"}
  - rule: pitch
    given: {craft: 15, camp: 2}
    text: |
      From camp [two](camp), Dawa's target is [11](target). She gets up the pitch [55%](chance: outcome == "ascent") of the time, and comes off [once in twenty](chance: outcome == "fall") tries.
    slips:
      - {kind: claim, old: "[55%]", new: "[75%]"}
      - {kind: prose, old: "She gets up the pitch", new: "She is turned back"}
  - rule: tumble
    given: {stamina: 9, pitons: 2, dice: [4, 3, 1]}
    text: |
      Lorcan peels off the wall, and the dice show [4, 3 and 1](dice). The rope and his pitons soak up [5](cushion), so [the climber takes 3 harm]. He hangs there with [6](stamina) stamina, and one piton rips out.
    slips:
      - {kind: quantity, old: "one piton rips out", new: "both pitons rip out"}
      - {kind: claim, old: "takes 3 harm", new: "takes 8 harm"}
  - rule: tumble
    given: {stamina: 7, roped: no, dice: [4, 4, 2]}
    text: |
      Dawa has untied to cross the glacier when the snow bridge goes. She takes the full [10](harm) harm, more than the [7](before(stamina)) stamina that she had, and is knocked [unconscious](unconscious).
    slips:
      - {kind: prose, old: "more than the", new: "less than the"}
  - rule: tumble
    given: {stamina: 4, pitons: 1, dice: [1, 1, 2]}
    text: |
      A short slide of [4](dice) is wholly absorbed by a cushion of [3 + 1 = 4](cushion). Lorcan takes [no harm](harm) and stays awake, but he has [no pitons](pitons) left.
    slips:
      - {kind: prose, old: "stays awake", new: "blacks out"}
  - rule: bivouac
    beats:
      - given: {stamina: 3, rations: 1, weather: [1, 0]}
        text: The night is mild, at [+1](weather). Dawa eats her last ration and recovers [3](recovery) stamina, waking with [6](stamina).
      - refused: yes
        text: Another night on the ledge would do her no good, as [nobody recovers on an empty stomach].
    slips:
      - {kind: claim, old: "[+1]", new: "[−1]"}
      - {kind: claim, old: "recovers [3](recovery)", new: "recovers [6](stamina)"}
  - rule: bivouac
    given: {stamina: 9, rations: 4, weather: [1, 1]}
    text: |
      Under clear stars Lorcan could recover [4](recovery), but stamina stops at [10](stamina). He still uses up a ration, and packs the remaining [three](rations).
    slips:
      - {kind: prose, old: "He still uses up a ration", new: "He does not use up a ration"}
