"""The rules as a book. Each chapter is laid out alone and kept, so an edit sets only one again."""
