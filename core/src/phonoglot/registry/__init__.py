"""Finding plugins, languages and their stages."""
