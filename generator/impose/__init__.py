"""Impose: pieces and pages are arranged on paper."""
