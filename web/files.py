"""The page's files, and the headers that keep it to itself."""

import asyncio
import gzip
import hashlib
import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from ui.art.fonts import FONT_FILE
from ui.languages import nearest, reading
from web.words import page_words

STATIC = Path(__file__).with_name("static")
FONT = "font.woff"
FONT_CHARACTERS = "20-17F,401,410-44F,451,2010-2027,2190-2193,2212,2660-2666"
"""A browser has fonts of its own for the rest."""
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    tag: str

    @classmethod
    def of(cls, kind: str, data: bytes) -> "File":
        return cls(kind, data, gzip.compress(data), f'"{hashlib.sha256(data).hexdigest()[:16]}"')


def guarding_headers(url: URL) -> dict[str, str]:
    socket = url.origin().with_scheme("wss" if url.scheme == "https" else "ws")
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        f"connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Server": "Cardroom",
    }


async def _cut_font() -> File:
    """The whole typeface is 650 KB."""
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder) / FONT
        options = (
            f"--unicodes={FONT_CHARACTERS}",
            "--flavor=woff",
            "--layout-features=kern",
            f"--output-file={target}",
        )
        cutting = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "fontTools.subset", FONT_FILE, *options
        )
        await cutting.wait()
        return File.of("font/woff", target.read_bytes())


def language_of(request: web.Request) -> str:
    return nearest(re.split("[,;]", request.headers.get("Accept-Language", ""))[0].strip())


class Files:
    def __init__(self) -> None:
        self._files = {
            path.name: File.of(f"{_TYPES[path.suffix]}; charset=utf-8", path.read_bytes())
            for path in STATIC.iterdir()
            if path.suffix in _TYPES
        }
        self._cutting = asyncio.Lock()

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name == "words.json":  # until the socket says whose the table is
            with reading(language_of(request)):
                return web.json_response(page_words(), headers={"Cache-Control": "no-store"})
        if name == FONT:
            async with self._cutting:
                self._files[FONT] = self._files.get(FONT) or await _cut_font()
        if (file := self._files.get(name)) is None:
            raise web.HTTPNotFound
        headers = {
            "Content-Type": file.kind,
            "ETag": file.tag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if request.headers.get("If-None-Match") == file.tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)
