"""Benchmarks. Run one with `python -m bench.NAME`."""

import tests.offline.sitecustomize  # noqa: F401
