"""A regular package, so that no `tests` which a dependency installs can hide it."""
