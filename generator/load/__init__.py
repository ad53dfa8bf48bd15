"""Load: files in, a typed and located game out."""
