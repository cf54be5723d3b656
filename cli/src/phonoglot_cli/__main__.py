"""The process entry point."""

import gc
import io
import signal
import sys


def main() -> None:
    gc.set_threshold(100_000)  # batches make many short-lived objects and hardly any cycles
    try:
        # Unwind on SIGTERM as on Ctrl-C, so that no half-written file stays behind.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        from phonoglot_cli.main import cli

        cli(prog_name="phonoglot")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    finally:
        gc.freeze()  # or Python would walk all the caches several times on its way out


if __name__ == "__main__":
    main()
