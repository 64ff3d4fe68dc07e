"""Open the lessons in a browser, served from this computer."""

import argparse

from ..server import DEFAULT_PORT, installed_lessons


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help="saved games belong to one port, so keep to one (default %(default)s; 0 for any)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    from ..server.running import serve

    serve(installed_lessons(), port=args.port, open_browser=not args.no_browser)
