"""The pipeline that runs a language's stages."""
