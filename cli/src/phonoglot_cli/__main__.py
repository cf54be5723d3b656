"""The process entry point."""

import gc
import io
import signal
import sys


def main() -> None:
    gc.set_threshold(100_000)  # batches make many short-lived objects and hardly any cycles
    try:
        # Unwind as on Ctrl-C, so that no half-written file stays behind. Under nohup, a hang-up stays ignored.
        for name in ("SIGTERM", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        from phonoglot_cli.main import cli

        cli(prog_name="phonoglot", windows_expand_args=False)  # `*` and `$HOME` in TEXT are text
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    finally:
        gc.freeze()  # or Python would walk all the caches several times on its way out


if __name__ == "__main__":
    main()
