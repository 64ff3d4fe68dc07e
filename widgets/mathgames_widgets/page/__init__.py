"""What carries a lesson between Python and the browser."""
