"""The `zhaniao` command with one more family: `python examples/play_hongzhong.py [COMMAND ...]`."""

import sys

import hongzhong

from zhaniao.cli import main
from zhaniao.rules import register

register(hongzhong.FAMILY)

if __name__ == "__main__":
    sys.exit(main())
