# Saltmarsh Asylum (horror): roll-under nerve checks, and hiding with a pool.
game:
  tables:
    sights:
      corpse: {shock: d4}
      apparition: {shock: d6+1}
      abomination: {shock: 2d6}
  rules:
    witness:
      given: [sight, sanity, lantern: false]
      steps:
        target: sanity + (2 if lantern else 0)
        die: d20
        steady: die <= target
        loss: 1 if steady else lookup(sights, sight).shock
        state:
          madness: loss >= sanity
          panic: loss >= 5
          unease: otherwise
      changes:
        sanity: highest(0, sanity - loss)
    hide:
      given: [stealth, noise: 0]
      steps:
        dice: roll(stealth, d6)
        hushes: count_at_least(dice, 5)
        creaks: count(dice, 1)
        found: hushes <= noise
      changes:
        noise: noise + creaks
      says:
        - the orderly walks past: not found
        - the orderly opens the door: found
examples:
  - rule: witness
    given: {sight: corpse, sanity: 13, die: 9}
    text: |
      Nurse Abara pulls back the sheet and finds a [corpse](sight). She needs [13 or less](target) and rolls [9](die), so she is [steady](steady).
      Even so the sight costs her [1](loss) Sanity, leaving [12](sanity).
    slips:
      - {kind: prose, old: "Even so the sight costs her", new: "Her courage earns her"}
      - {kind: claim, old: "[13 or less]", new: "[13 or more]"}
  - rule: witness
    given: {sight: apparition, sanity: 11, die: 16, loss: [5]}
    text: |
      An [apparition](sight) drifts through the laundry wall. Dr Quill's [16](die) is well over his target of [11](target). He loses [6](loss) Sanity,
      and runs for the stairs in [panic](state).
    slips:
      - {kind: claim, old: "[6](loss)", new: "[5](loss)"}
      - {kind: prose, old: "well over", new: "well within"}
  - rule: witness
    given: {sight: abomination, sanity: 10, lantern: yes, die: 12}
    text: |
      Edith has [10](before(sanity)) Sanity, and her lantern raises the target to [12](target). She rolls exactly [12](die). A roll equal to the target passes, so she stares
      the thing down and ends on [9](sanity).
    slips:
      - {kind: prose, old: "raises the target", new: "lowers the target"}
  - rule: witness
    given: {sight: abomination, sanity: 6, die: 14, loss: [4, 5]}
    text: |
      Down to his last [6](before(sanity)) Sanity, the chaplain looks into the cistern and rolls [14](die). The shock is [4 + 5 = 9](loss), which is more than he
      has to lose. [Madness](state) takes him.
    slips:
      - {kind: claim, old: "[Madness]", new: "[Panic]"}
      - {kind: quantity, old: "The shock is", new: "The shock, on 3d6, is"}
  - rule: witness
    given: {sight: corpse, sanity: 12, lantern: yes}
    text: |
      By lantern light, a visitor with Sanity [12](before(sanity)) keeps her head [70%](chance: steady) of the time.
    slips:
      - {kind: claim, old: "[70%]", new: "[60%]"}
  - rule: witness
    beats:
      - given: {sight: corpse, sanity: 9, die: 17, loss: [3]}
        text: The body in the bath gets the better of Mr Lyle. He fails with a [17](die), and his Sanity sinks to [6](sanity).
      - given: {sight: apparition, die: 8, loss: [1]}
        text: A moment ago an [8](die) would have passed, but his target is now [6](target). He loses another [2](loss), and feels only [unease](state).
    slips:
      - {kind: prose, old: "He fails with", new: "He passes with"}
      - {kind: claim, old: "[6](target)", new: "[9](target)"}
  - rule: hide
    given: {stealth: 4, noise: 1, dice: [6, 5, 3, 2]}
    text: |
      Edith squeezes into a linen cupboard and rolls [four dice](dice): [6, 5, 3 and 2](dice). Her [two](hushes) hushes beat the Noise of [1](noise), and
      [the orderly walks past].
    slips:
      - {kind: claim, old: "[the orderly walks past]", new: "[the orderly opens the door]"}
  - rule: hide
    given: {stealth: 3, noise: 1, dice: [5, 1, 1]}
    text: |
      Dr Quill rolls [5, 1 and 1](dice). [One](hushes) hush only equals the Noise, and ties go to the hunter, so he is [found](found).
      Worse, his [two](creaks) creaks push the Noise up to [3](noise).
    slips:
      - {kind: prose, old: "ties go to the hunter", new: "ties go to the hider"}
      - {kind: claim, old: "[3](noise)", new: "[2](noise)"}
  - rule: hide
    given: {stealth: 2}
    text: |
      Even in a silent ward, a patient with Stealth [2](stealth) is found [4 times in 9](chance: found).
    slips:
      - {kind: claim, old: "[4 times in 9]", new: "[5 times in 9]"}
  - rule: hide
    beats:
      - given: {stealth: 3, dice: [6, 1, 4]}
        text: Under the bed, Abara gets [one](hushes) hush and stays hidden, though a spring creaks and the Noise rises to [1](noise).
      - given: {dice: [4, 4, 2]}
        text: When the footsteps return she rolls [4, 4 and 2](dice), with no die high enough to help her. [The orderly opens the door].
    slips:
      - {kind: prose, old: "and stays hidden", new: "and is discovered"}
