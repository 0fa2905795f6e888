"""Refuses any connection that is not to this machine.

Importing it is enough. Its folder is put on `PYTHONPATH`, so that every Python process that a test or a
benchmark starts imports it too.
"""

import ipaddress
import os
import sys
from pathlib import Path


def _check(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host in (None, "localhost"):
        return
    try:
        allowed = ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        # Not an OSError, which the bot would take for a passing fault, and retry in silence.
        raise RuntimeError(f"tests and benchmarks may reach only loopback, not {host}")


sys.addaudithook(_check)
_HERE, _PATH = str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")
if _HERE not in _PATH:
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [_HERE, _PATH]))
