"""The words around an example's claims, parsed once into statements that are then held to the run."""
