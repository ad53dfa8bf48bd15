"""Whether a claim's words agree with a value, a condition, a chance or a sentence, at one moment."""
