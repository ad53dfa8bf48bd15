"""What checking and rendering share: filling in `{{ }}`, finding claims, laying out tables, and narration."""
