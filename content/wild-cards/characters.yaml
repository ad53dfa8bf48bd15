# A character with a Gun lists the points that were spent: the Gun's bonus and the Wounds are worked out.
characters:
  Desperado:
    pronoun: he
    concept: A drifter who would sooner shoot the sign than the man under it
    spades: 2
    hearts: 1
    diamonds: 2
    clubs: 2
    gun: 6♣
    gun story: A heavy old army revolver. It has cracked more heads than it has shot.
    gear: A bedroll, a tired roan, and a wanted poster that flatters him
    notes: Mercer, a bounty hunter, is never more than a week behind.
  Josie Lark:
    pronoun: she
    concept: A buffalo hunter's daughter, who has never needed a second shot
    spades: 3
    hearts: 1
    diamonds: 2
    clubs: 1
    gun: Q♠
    gun story: Her father's long rifle, with a brass sight that she filed herself.
    gear: A spyglass, a skinning knife, and a coat too big for her
    notes: Her brother Eli digs at the Bitter Creek mine, and is owed his pay.
  Doc Tolliver:
    pronoun: he
    concept: A seller of tonics, who can talk a mob into buying the rope from him
    spades: 1
    hearts: 3
    diamonds: 2
    clubs: 1
    gun: J♥
    gun story: A pearl-handled derringer, won from a judge. It lives in his hat.
    gear: A case of Tolliver's Elixir, a forged diploma, and real bandages
    notes: He once sold Colonel Strake a cure for baldness.
  Paloma Reyes:
    pronoun: she
    concept: An express rider, who is usually gone before the trouble has stood up
    spades: 1
    hearts: 2
    diamonds: 3
    clubs: 1
    gun: 9♦
    gun story: A short, light pistol with no front sight to snag on the holster.
    gear: The fastest mare in the county, a lariat, and a letter nobody has claimed
    notes: The driver of the payroll wagon taught her to ride.
  Amos Bell:
    pronoun: he
    concept: A blacksmith of few words, slow to anger and hard to stop
    spades: 2
    hearts: 1
    diamonds: 1
    clubs: 3
    gun: 10♣
    gun story: A shotgun of his own forging, with a verse cut into each barrel.
    gear: A sledgehammer, a hymn book, and a mule called Patience
    notes: He made the lock on the payroll chest, and takes its theft personally.
  Bandito:
    pronoun: he
    concept: Quick on the draw, and quick to fall
    spades: 2
    hearts: 1
    diamonds: 3
    clubs: 1
    wounds: 1
    enemy: yes
    team: the gang
