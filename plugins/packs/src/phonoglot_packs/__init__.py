"""Language folders, and what language packs share. Import each part from its own module."""
