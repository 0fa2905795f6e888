"""Makes simcord honour nonces as Discord does, and fail the calls that a test picks."""

from simcord.backend.errors import BackendError
from simcord.http import router

FAULTS = ("refused", "forbidden", "lost")


class Weather:
    def __init__(self, monkeypatch):
        self.calls, self.faults, self.failed = [], {}, []
        """`faults` maps a call's index in `calls` to one of `FAULTS`."""
        self.invalid = []
        """What simcord found wrong with the bot's own requests."""
        self._dispatch, self._posted = router.dispatch, {}
        monkeypatch.setattr(router, "dispatch", self._pass_on)

    def fail(self, ahead, fault):
        self.faults[len(self.calls) + ahead] = fault

    def _pass_on(self, backend, method, path, **request):
        fault = self.faults.pop(len(self.calls), None)
        self.calls.append(f"{method} {path}")
        if fault:
            self.failed.append(self.calls[-1])
        if fault == "refused":
            raise BackendError(503, 0, "Injected")
        if fault == "forbidden":
            raise BackendError(403, 50013, "Injected")
        body = request.get("json")
        nonce = isinstance(body, dict) and body.get("enforce_nonce") and (path, body["nonce"])
        try:
            answer = self._posted.get(nonce) or self._dispatch(backend, method, path, **request)
        except BackendError as error:
            if error.code == 50035:
                self.invalid.append(f"{method} {path}: {error}")
            raise
        if nonce:
            self._posted[nonce] = answer
        if fault == "lost":
            raise ConnectionResetError
        return answer
