# `capacity` counts only when the option `guns` is `by weapon`. `scatter` and `gun arm` are for simulated fights
# of your own: the printed scenes set them aside, since a real player's aim is their own.
characters:
  Ada:
    full name: Ada Quill
    pronoun: she
    portrait: silhouettes/standing-woman.svg
    trade: Deputy, until the real one sobers up
    weapon: Her father's revolver
    story: She has read the whole town charter, and means to enforce it.
    scatter: steady
  Zeke:
    full name: Zeke Harrow
    pronoun: he
    portrait: silhouettes/standing.svg
    trade: Horse thief and optimist
    weapon: A revolver, also stolen
    story: Hanged once already. He says it did wonders for his back.
    gun arm: left arm
  Dolores:
    full name: Dolores Vane
    pronoun: she
    portrait: silhouettes/standing-woman.svg
    trade: Keeper of the Last Chance saloon
    weapon: The scattergun under the bar
    story: Breakages go on your tab. So does the undertaker.
    techniques: saloon tricks
    capacity: 2
  Preacher:
    full name: Preacher Coy
    pronoun: he
    portrait: silhouettes/standing.svg
    trade: Prizefighter, lately ordained
    weapon: A rifle he has sworn not to use
    story: He will turn the other cheek. Yours, as a rule.
    techniques: saloon tricks
    scatter: wild
    capacity: 8
  Hattie:
    full name: Hattie Bright
    pronoun: she
    portrait: silhouettes/standing-woman.svg
    trade: Driver for the Dry Fork stage line
    weapon: A coach gun named Patience
    story: Never once late. Several passengers have been.
  Doc Amaro:
    full name: Doc Amaro
    pronoun: he
    portrait: silhouettes/standing.svg
    trade: Dentist, and anything else that pays
    weapon: A pistol, under the forceps
    story: He takes out as many bullets as he puts in, most years.
