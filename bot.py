"""Cardroom's entry points."""

import sys
from collections.abc import Mapping

from ops import cli
from ops.client import Cardroom
from ops.settings import parse


def create_bot(settings: Mapping[str, object]) -> Cardroom:
    """A bot that has not logged in. Its `close()` releases everything."""
    return Cardroom(parse(settings))


def main() -> None:
    sys.exit(cli.main())


if __name__ == "__main__":
    main()
