"""What every renderer uses: fonts, icons, pictures, and the types that a renderer takes and returns."""
