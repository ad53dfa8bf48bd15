"""What every stage uses: problems, limits, settings, progress, workers, lengths, colours and percentages."""
