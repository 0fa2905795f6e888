"""The optional health and Prometheus endpoints."""

from collections.abc import Callable, Iterator

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from ops.settings import SettingsError
from storage import StorageError
from ui.room import Room


class Monitor(Collector):
    def __init__(self, room: Room, address: tuple[str, int], is_connected: Callable[[], bool]) -> None:
        self._room, self._address, self._is_connected = room, address, is_connected
        self._registry = CollectorRegistry()
        self._runner: web.AppRunner | None = None
        self._matches: dict[str, int] = {}
        ProcessCollector(registry=self._registry)
        self._registry.register(self)
        about = "Time from receiving an interaction to answering it"
        room.router.on_answered = Histogram("cardroom_answer_seconds", about, registry=self._registry).observe

    async def start(self) -> None:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, *self._address).start()
        except OSError as error:
            await self.close()
            raise SettingsError(f"MONITOR_ADDRESS cannot be used: {error.strerror}.") from None

    async def close(self) -> None:
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        try:
            await self._room.store.fact("time")
            problem = self._room.store.database.last_failure
        except StorageError as error:
            problem = str(error)
        if not self._is_connected():
            problem = "not connected to Discord"
        return web.json_response({"healthy": not problem, "problem": problem}, status=503 if problem else 200)

    async def _metrics(self, request: web.Request) -> web.Response:
        self._matches = await self._room.store.matches.count_by_status()
        return web.Response(
            body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    def collect(self) -> Iterator[Metric]:
        host, wire = self._room.host, self._room.delivery.wire
        for family, counts in (
            (GaugeMetricFamily("cardroom_matches", "Stored matches", labels=["status"]), self._matches),
            (CounterMetricFamily("cardroom_moves", "Moves made", labels=["by"]), host.keeper.moves_made),
            (
                CounterMetricFamily("cardroom_calls", "Calls to Discord, answers aside", labels=["route"]),
                wire.calls,
            ),
        ):
            for label, value in counts.items():
                family.add_metric([label], value)
            yield family
        yield GaugeMetricFamily(
            "cardroom_calls_waiting", "Calls held back by the rate limit", wire.gate.queued
        )
        yield GaugeMetricFamily("cardroom_searches", "Searches under way", host.thinkers.searching.busy)
