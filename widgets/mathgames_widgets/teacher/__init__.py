"""The teachers' page, and the guides. Nothing here is sent to a pupil's page."""
