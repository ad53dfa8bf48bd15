game:
  title: The Larkspur Affair
  bags:
    evidence: {footprint: 4, letter: 3, herring: 3}
  rules:
    search:
      given: [hours, leads: 0, thorough: false]
      refuses:
        there is no time left to search: hours < (2 if thorough else 1)
      steps:
        finds: draw(3 if thorough else 2, evidence)
        clues: count(finds, "footprint") + 2 * count(finds, "letter")
        outcome:
          wild goose chase: clues == 0
          breakthrough: clues >= 4
          progress: otherwise
      changes:
        hours: hours - (2 if thorough else 1)
        leads: leads + clues
    accuse:
      given: [leads, alibi, reputation: 5]
      steps:
        die: d8
        case: die + leads
        proved: case > alibi
      changes:
        reputation: reputation + 1 if proved else reputation - 2
      says:
        - "the suspect confesses": proved
        - "the suspect walks free": not proved
examples:
  - rule: search
    given: {hours: 6, finds: [footprint, letter]}
    text: |
      Inspector Quill glances round the conservatory and draws [a footprint and a letter](finds). The letter counts double, so she has [three](clues) clues. The search takes an hour, leaving [five](hours).
    slips:
      - {kind: prose, old: "The letter counts double", new: "The footprint counts double"}
      - {kind: quantity, old: "takes an hour", new: "takes two hours"}
  - rule: search
    given: {hours: 4, leads: 2, finds: [herring, herring]}
    text: |
      The boathouse yields [two herrings](finds) and nothing else: [a wild goose chase](outcome). Quill's leads stay at [2](leads), and the clock runs down to [3](hours) hours.
    slips:
      - {kind: prose, old: "leads stay at", new: "leads drop to"}
  - rule: search
    given: {hours: 5, leads: 1, thorough: yes, finds: [letter, herring, letter]}
    text: |
      Quill gives the study a [thorough](thorough) going-over, and pulls out [two letters and a herring](finds). Those are worth [4](clues) clues, [a breakthrough](outcome), and her leads go from [1](before(leads)) to [5](leads).
    slips:
      - {kind: claim, old: "two letters and a herring", new: "two herrings and a letter"}
      - {kind: claim, old: "[5](leads)", new: "[4](leads)"}
  - rule: search
    given: {hours: 3}
    text: |
      From a full bag, a quick search turns up nothing of use only [1 time in 15](chance: clues == 0).
    slips:
      - {kind: claim, old: "1 time in 15", new: "1 time in 10"}
  - rule: search
    beats:
      - given: {hours: 2, finds: [footprint, footprint]}
        text: In the rose bed Sergeant Abara finds [two footprints](finds), which is [progress](outcome). He has [one](hours) hour until the last train.
      - given: {thorough: yes}
        refused: yes
        text: He wants to take the cellar apart, but [there is no time left to search] so carefully.
    slips:
      - {kind: claim, old: "[progress]", new: "[a breakthrough]"}
  - rule: accuse
    given: {leads: 5, alibi: 9, die: 6}
    text: |
      Quill gathers the household in the library. She rolls [6](die) and adds her [5](leads) leads, and a case of [11](case) breaks the colonel's alibi of [9](alibi). [The suspect confesses].
    slips:
      - {kind: prose, old: "breaks the colonel's alibi", new: "falls short of the colonel's alibi"}
      - {kind: claim, old: "[6](die)", new: "[11](die)"}
  - rule: accuse
    given: {leads: 4, alibi: 8, die: 4, reputation: 5}
    text: |
      Abara's case comes to [8](case), exactly the governess's alibi. A tie favours the accused, so [the suspect walks free], and his reputation sinks to [3](reputation).
    slips:
      - {kind: prose, old: "favours the accused", new: "favours the detective"}
      - {kind: prose, old: "sinks to", new: "sinks by"}
  - rule: accuse
    given: {leads: 3, alibi: 9}
    text: |
      With just [three](leads) leads against an alibi of [9](alibi), Quill needs [7 or better](alibi - leads + 1) on the die. She would make the charge stick [25%](chance: proved) of the time.
    slips:
      - {kind: claim, old: "[7 or better]", new: "[6 or better]"}
  - rule: search
    beats:
      - given: {hours: 3, leads: 3, thorough: yes, finds: [footprint, letter, herring]}
        text: A long afternoon in the attic adds [3](clues) to Quill's leads, so that she holds [6](leads).
      - rule: accuse
        given: {alibi: 7, reputation: 2, die: 2}
        text: She names the vicar. Even a roll of [2](die) [proves it](proved), and she gains a point of reputation, for [3](reputation) in all.
    slips:
      - {kind: quantity, old: "a point of reputation", new: "2 points of reputation"}
      - {kind: prose, old: "adds [3](clues) to Quill's leads", new: "adds [3](clues) to Quill's hours"}
  - rule: accuse
    given: {leads: 0, alibi: 6, reputation: 4, die: 3}
    text: |
      On a bare hunch, Abara arrests the cook. His [3](die) [does not prove](proved) a thing, and the blunder costs him [two](before(reputation) - reputation) reputation.
    slips:
      - {kind: prose, old: "the blunder costs him", new: "the attempt earns him"}
