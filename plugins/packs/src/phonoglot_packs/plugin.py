"""The hooks that turn a language's folders into stages."""
