"""What a designer wrote, where it was written, and the errors and limits that apply to it."""
