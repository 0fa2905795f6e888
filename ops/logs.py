"""Structured logs on standard error, ours and the libraries' alike."""

import logging
import re
import sys
from typing import Any

import structlog
from structlog.typing import EventDict

from host.errors import trace
from ops.settings import Settings

_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")


def configure(settings: Settings) -> None:
    def without_secrets(logger: Any, method: str, event: EventDict) -> EventDict:
        """Exceptions keep their frames and lose their messages, and tokens are blanked."""
        if info := event.pop("exc_info", None):
            error = info[1] if isinstance(info, tuple) else sys.exception()
            event["error"] = trace(error) if error else None
        for key, value in event.items():
            if isinstance(value, str):
                value = _TOKEN_IN_URL.sub(r"\1…", value)
                event[key] = value.replace(settings.token, "…") if len(settings.token) > 8 else value
        return event

    shared: list[Any] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper("iso"),
        without_secrets,
    ]
    as_text = structlog.processors.LogfmtRenderer(
        key_order=["timestamp", "level", "event"], bool_as_flag=False
    )
    renderer = structlog.processors.JSONRenderer() if settings.log_format == "json" else as_text
    formatter = structlog.stdlib.ProcessorFormatter
    handler = logging.StreamHandler()
    handler.setFormatter(
        formatter(foreign_pre_chain=shared, processors=[formatter.remove_processors_meta, renderer])
    )
    # Libraries stay at warnings, whatever the level: their debug lines quote whole messages, hands included.
    logging.basicConfig(
        handlers=[handler],
        level=max(logging.WARNING, getattr(logging, settings.log_level.upper())),
        force=True,
    )
    logging.getLogger("cardroom").setLevel(settings.log_level.upper())
    structlog.configure(
        processors=[*shared, formatter.wrap_for_formatter], logger_factory=structlog.stdlib.LoggerFactory()
    )
