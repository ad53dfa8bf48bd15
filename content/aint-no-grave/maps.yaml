# A map is a table of zones. `next to` and `sees` go both ways; here they are spelt out, for the zone cards.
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

  last chance map:
    bar:
      next to: [tables, cellar]
      sees: [tables, doorway, stairs]
      cover: yes
      icon: chip
      text: Solid oak, and paid for.
    tables:
      next to: [bar, doorway, stairs]
      sees: [bar, doorway, stairs, balcony]
      cover: yes
      icon: spades
      text: Few of them are still upright.
    doorway:
      next to: [tables]
      sees: [bar, tables, balcony]
      cover: no
      icon: boot
      text: The daylight is right behind you.
    stairs:
      next to: [tables, balcony]
      sees: [bar, tables, balcony]
      cover: no
      icon: hat
      text: The banister has been mended before.
    balcony:
      next to: [stairs]
      sees: [tables, doorway, stairs]
      cover: yes
      icon: revolver
      text: Within reach of the chandelier.
    cellar:
      next to: [bar]
      sees: []
      cover: yes
      icon: skull
      text: Cool, dark and full of kegs.

  mail train map:
    caboose:
      next to: [flatcar]
      sees: [flatcar]
      cover: yes
      icon: boot
      text: A stove, a bunk and a lantern.
    flatcar:
      next to: [caboose, mail car, roof]
      sees: [caboose, mail car, roof]
      cover: no
      icon: star
      text: Bare boards and a stiff wind.
    mail car:
      next to: [flatcar, tender]
      sees: [flatcar, tender]
      cover: yes
      icon: chip
      text: Mailbags, and the company's safe.
    roof:
      next to: [flatcar, tender]
      sees: [flatcar, tender]
      cover: no
      pose: crouching
      icon: hat
      text: Mind the tunnels.
    tender:
      next to: [mail car, roof]
      sees: [mail car, roof]
      cover: yes
      icon: skull
      text: Cordwood, cinders and smoke.

  stage road map:
    trail:
      next to: [roadside]
      sees: [roadside, luggage rack]
      cover: no
      pose: mounted
      icon: horseshoe
      text: Forty yards back, eating dust.
    roadside:
      next to: [trail, luggage rack, driver's box]
      sees: [trail, coach, luggage rack, driver's box]
      cover: no
      pose: mounted
      icon: boot
      text: Close enough to jump.
    luggage rack:
      next to: [roadside, coach, driver's box]
      sees: [trail, roadside, driver's box]
      cover: yes
      pose: crouching
      icon: chip
      text: Trunks, hatboxes and the strongbox.
    coach:
      next to: [luggage rack]
      sees: [roadside]
      cover: yes
      scenery: stagecoach
      icon: hat
      text: Thin walls and a small window.
    driver's box:
      next to: [roadside, luggage rack]
      sees: [roadside, luggage rack]
      cover: no
      pose: side-on
      icon: star
      text: The reins, and the brake.
