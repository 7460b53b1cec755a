"""`python -m plaguecli` is the same as `plague`."""

import sys

from plaguecli.main import main

if __name__ == "__main__":
    sys.exit(main())
