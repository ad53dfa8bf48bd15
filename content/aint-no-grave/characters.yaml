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

# A map is a table of zones. `next to` and `sees` go both ways.
tables:
  main street:
    street:
      next to: [porch, stable]
      sees: [porch, stable, rooftop]
      text: Wide, bright and bare.
    porch:
      next to: [saloon]
      sees: [saloon, stable]
      cover: yes
      text: Posts, a bench and a water trough.
    saloon:
      next to: [back room]
      cover: yes
      text: Tables, a piano and a long bar.
    back room:
      next to: [rooftop]
      cover: yes
      text: Kegs, the safe and a ladder.
    rooftop:
      sees: [stable]
      text: A fine view, in both directions.
    stable:
      cover: yes
      text: Hay bales and nervous horses.
