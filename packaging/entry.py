"""What the standalone bundle runs."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    # The workers of `war simulate` start as this same program, and take over here.
    freeze_support()

    if sys.argv[1:] == ["--announcer"]:
        from war.ui.audio.speech import process

        process.main()

    from war.cli.gui import main

    sys.exit(main())
