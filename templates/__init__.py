"""How things look: documents, layouts, themes, icons and fixed words."""
