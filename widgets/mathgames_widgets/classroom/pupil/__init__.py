"""A lesson page in a class: its work is in the store, and its table may be shared."""
