"""Render: a checked game becomes pages and pieces."""
