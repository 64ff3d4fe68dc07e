"""`python -m mathgames_widgets` is the `mathgames` command, for when that is not on PATH."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
