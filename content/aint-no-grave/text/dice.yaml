sections:
  - title: Shooting without a toss
    new page: yes
    text:
      - |
        Roll two ten-sided dice, one for tens and one for units, with 00 for a hundred. Look down the target's column,
        or the one most like it, to find what the chip touches. These are the chances of an average hand at the small figures.†

        Everything else goes as usual: the ammo, the counter, the graze. Where a row names two parts, the victim picks an
        unwounded one. If your gun arm is wounded, roll twice and let the target choose which roll stands.
      - answer:
          question: Where chips land
          as: dice
          caption: With no cover card
          wide: yes
          rows: &figures
            - standing
            - standing woman
            - side-on
            - crouching
            - mounted
            - standing, window
            - standing, horse
            - standing, saloon doors
            - standing, stagecoach
            - crouching, barrel
            - crouching, upturned table
      - answer:
          question: Where chips land
          as: dice with cover
          caption: With a cover card
          note: The card lies where it guards best, and the shooter aims to knock it away.
          wide: yes
          rows: *figures
