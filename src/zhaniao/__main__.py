"""`python -m zhaniao` is the `zhaniao` command."""

import sys

from zhaniao.cli import main

if __name__ == "__main__":
    sys.exit(main())
