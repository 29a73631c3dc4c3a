"""Prometheus metrics. No label comes from a client."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from slotwise.dialogue import Message

_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"slotwise_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"slotwise_{name}", meaning, registry=registry)

        self.requests = counter("requests", "Requests answered", "method", "route", "status")
        self.seconds = Histogram(
            "slotwise_request_seconds", "Time to answer a request", ["route"], registry=registry, buckets=_BUCKETS
        )
        self._turns = counter("turns", "User messages tracked")
        self.replays = counter("replays", "Requests answered from their idempotency key")
        self.conflicts = counter("write_conflicts", "Writes redone because another replica wrote first")
        self.store_errors = counter("store_errors", "Requests that found the store unavailable")
        self.in_flight = gauge("requests_in_flight", "Requests under /v1 that are waiting or running")
        self.cached_schemas = gauge("cached_schemas", "Clients' schemas that are held ready")

    def count_turns(self, messages: list[Message]) -> None:
        self._turns.inc(sum(message.role == "user" for message in messages))
