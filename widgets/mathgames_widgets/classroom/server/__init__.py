"""The lesson server for a room of devices: who may come in, and to what."""
