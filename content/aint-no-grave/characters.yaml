# `capacity` counts only when the option `guns` is `by weapon`. `scatter` is for simulated fights.
characters:
  Ada:
    full name: Ada Quill
    trade: Deputy, until the real one sobers up
    weapon: Her father's revolver
    story: She has read the whole town charter, and means to enforce it.
    scatter: steady
  Zeke:
    full name: Zeke Harrow
    trade: Horse thief and optimist
    weapon: A revolver, also stolen
    story: Hanged once already. He says it did wonders for his back.
    gun arm: left arm
  Dolores:
    full name: Dolores Vane
    trade: Keeper of the Last Chance saloon
    weapon: The scattergun under the bar
    story: Breakages go on your tab. So does the undertaker.
    techniques: saloon tricks
    capacity: 2
  Preacher:
    full name: Preacher Coy
    trade: Prizefighter, lately ordained
    weapon: A rifle he has sworn not to use
    story: He will turn the other cheek. Yours, as a rule.
    techniques: saloon tricks
    scatter: wild
    capacity: 8

# A map is a table of zones. `next to` and `sees` go both ways; here they are spelt out, to be printed.
tables:
  main street:
    street:
      next to: [porch, stable]
      sees: [porch, stable, rooftop]
      cover: no
      icon: star
      text: Wide, bright and bare.
    porch:
      next to: [street, saloon]
      sees: [street, saloon, stable]
      cover: yes
      icon: boot
      text: Posts, a bench and a water trough.
    saloon:
      next to: [porch, back room]
      sees: [porch]
      cover: yes
      icon: chip
      text: Tables, a piano and a long bar.
    back room:
      next to: [saloon, rooftop]
      sees: []
      cover: yes
      icon: skull
      text: Kegs, the safe and a ladder.
    rooftop:
      next to: [back room]
      sees: [street, stable]
      cover: no
      icon: revolver
      text: A fine view, in both directions.
    stable:
      next to: [street]
      sees: [street, porch, rooftop]
      cover: yes
      icon: horseshoe
      text: Hay bales and nervous horses.
