"""A build: which outputs are due, which core makes each, and the record of what was written."""
