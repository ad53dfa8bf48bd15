"""The sheets that chips are tossed at, the scenery laid on them, and diagrams of a toss."""
