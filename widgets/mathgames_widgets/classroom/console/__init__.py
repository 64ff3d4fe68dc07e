"""The teacher's live view. It is the class report, with the store for its source."""
