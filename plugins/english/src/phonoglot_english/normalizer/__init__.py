"""The normalizers that `triggers.NORMALIZERS` names, each loaded by the first line that needs it."""
