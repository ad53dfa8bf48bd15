# Spies: a sealed-bid auction for a defector's secrets, as a whole game
game:
  title: The Vienna Market
  characters:
    Orlov: {pronoun: he}
    Hale: {pronoun: she}
    Brandt: {pronoun: he}
  rules:
    market:
      each side:
        given: [cash: 10, secrets: 0]
      play:
        - who: everyone
          secretly: yes
          choose: {bribe: 0 to cash}
          changes: {cash: cash - bribe}
          says: "{me} offers {bribe}"
        - who: highest bribe
          steps:
            dossier: d6
          changes: {secrets: secrets + dossier}
          says: "{me} gets a dossier"
      winner: highest secrets
      on tie: highest cash
    shadow:
      given: [tradecraft, crowd: 0, cover: 3]
      steps:
        limit: tradecraft + crowd
        die: d%
        result:
          blown: die >= 95
          clean break: die <= limit // 2
          narrow escape: die <= limit
          followed: otherwise
      changes:
        cover: 0 if result == "blown" else cover - (1 if result == "followed" else 0)
examples:
  - rule: market
    given: {Orlov: {bribe: 4, dossier: 5}, Hale: {bribe: 2}}
    text: |
      The envelopes are opened. [Orlov offers 4] and [Hale offers 2], so [Orlov gets a dossier], which holds [5](Orlov.secrets) secrets.
    slips:
      - {kind: side, old: "[Orlov gets a dossier]", new: "[Hale gets a dossier]"}
      - {kind: claim, old: "[5]", new: "[4]"}
  - rule: market
    given: {Orlov: {bribe: 3}, Hale: {bribe: 6, dossier: 2}}
    text: |
      Hale outbids Orlov, [6](Hale.bribe) to [3](Orlov.bribe). The defector keeps every bribe, so Orlov's cash drops to [7](Orlov.cash) and he has nothing to show for it.
    slips:
      - {kind: side, old: "Hale outbids Orlov", new: "Orlov outbids Hale"}
      - {kind: prose, old: "keeps every bribe", new: "keeps only the winning bribe"}
  - rule: market
    given: {Hale: {bribe: 5, dossier: 6}, Brandt: {bribe: 5, dossier: 1}, Orlov: {bribe: 1}}
    text: |
      Hale and Brandt each offer [5](Hale.bribe), and both receive a dossier. Hers holds [6](Hale.secrets) secrets and his only [1](Brandt.secrets), so [Hale](winner) wins.
    slips:
      - {kind: side, old: "Hers holds [6](Hale.secrets) secrets and his only", new: "His holds [6](Hale.secrets) secrets and hers only"}
  - rule: market
    given: {Orlov: {secrets: 4, cash: 6, bribe: 0}, Hale: {secrets: 1, cash: 8, bribe: 7, dossier: 3}}
    text: |
      Orlov sits on his money. Hale pays [7](Hale.bribe) and draws level on [4](Hale.secrets) secrets, but the richer spy wins a tie, and Orlov has [6](Orlov.cash) cash to her [1](Hale.cash).
    slips:
      - {kind: prose, old: "draws level on", new: "pulls ahead on"}
      - {kind: claim, old: "[1](Hale.cash)", new: "[8](Hale.cash)"}
  - rule: market
    given: {Brandt: {secrets: 2, cash: 9, bribe: 9, dossier: 2}, Hale: {secrets: 7, bribe: 1}}
    text: |
      Brandt stakes all [9](Brandt.bribe) of his cash and [gets a dossier], but it is a thin one. He finishes with [4](Brandt.secrets) secrets, and loses the game to Hale's [7](Hale.secrets).
    slips:
      - {kind: claim, old: "[4]", new: "[2]"}
  - rule: shadow
    given: {tradecraft: 50, crowd: 15, die: 31}
    text: |
      Hale slips into the opera crowd, which adds [15](crowd) to her tradecraft of [50](tradecraft). Her roll of [31](die) is within [32](limit // 2), so she makes [a clean break](result).
    slips:
      - {kind: claim, old: "[32]", new: "[33]"}
      - {kind: prose, old: "adds [15](crowd) to", new: "takes [15](crowd) from"}
  - rule: shadow
    given: {tradecraft: 45, die: 62}
    text: |
      The Ring is deserted. Brandt rolls [62](die) against a limit of [45](limit) and is [followed](result) to his hotel. He loses a point of cover, and has [2](cover) left.
    slips:
      - {kind: prose, old: "rolls [62](die) against a limit of [45](limit)", new: "rolls [45](limit) against a limit of [62](die)"}
      - {kind: quantity, old: "a point of cover", new: "two points of cover"}
  - rule: shadow
    given: {tradecraft: 80, crowd: 20, cover: 3, die: 97}
    text: |
      Even a master can be unlucky. Orlov's [97](die) is under his limit of [100](limit), yet so high a roll means that he is [blown](result), and his cover goes straight to [0](cover).
    slips:
      - {kind: prose, old: "is under his limit", new: "is over his limit"}
  - rule: shadow
    given: {tradecraft: 40, crowd: 10}
    text: |
      An agent with tradecraft [40](tradecraft), in a crowd worth [10](crowd), makes a clean break [a quarter](chance: result == "clean break") of the time.
    slips:
      - {kind: claim, old: "[a quarter]", new: "[half]"}
  - rule: shadow
    given: {tradecraft: 55, cover: 2, die: 55}
    text: |
      Hale jumps from the tram as its doors close. Her [55](die) is right on the limit, which is [a narrow escape](result), and her cover is untouched at [2](cover).
    slips:
      - {kind: claim, old: "[a narrow escape]", new: "[followed]"}
