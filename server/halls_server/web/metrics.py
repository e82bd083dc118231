"""`/metrics`, for Prometheus. The server's parts only count; their counts are read when it asks."""

from collections.abc import Iterator

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from halls_server.services import Services
from halls_server.web.replies import Reply

_WAITS_S = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        commits = Histogram(
            "halls_commit_seconds", "How long a commit took.", buckets=_WAITS_S, registry=self._registry
        )
        services.store.on_commit = commits.observe

    def reply(self) -> Reply:
        return Reply(generate_latest(self._registry), CONTENT_TYPE_LATEST)

    def collect(self) -> Iterator[Metric]:
        services = self._services
        store, referee = services.store, services.referee
        for name, meaning, value in (
            ("connections", "Open connections to the game's port.", len(services.door.lines)),
            ("runs_in_memory", "Runs played in the last two minutes.", services.keeper.held),
            ("store_waiting", "Transactions and batches waiting for a commit.", store.waiting),
            (
                "last_backup_timestamp_seconds",
                "Of the newest scheduled one, or 0.",
                services.timetable.last_ms / 1000,
            ),
        ):
            yield GaugeMetricFamily(f"halls_{name}", meaning, value)
        for name, meaning, value in (
            ("inputs", "Inputs acknowledged.", referee.inputs),
            ("runs_finished", "Runs scored.", referee.finished),
            ("desyncs", "Corrections sent to clients.", referee.desyncs),
            ("logins", "Logins and reconnections.", services.logins.admitted),
            ("store_failures", "Commits and transactions that the database failed.", store.failures),
            (
                "store_conflicts",
                "Transactions tried again, having met another node's.",
                store.database.conflicts,
            ),
        ):
            yield CounterMetricFamily(f"halls_{name}", meaning, value)
        hang_ups = CounterMetricFamily(
            "halls_hang_ups", "Connections that the server ended.", labels=["code"]
        )
        for code, count in services.door.hang_ups.items():
            hang_ups.add_metric([code], count)
        yield hang_ups
