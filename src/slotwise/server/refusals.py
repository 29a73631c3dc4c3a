"""The server's answers other than success. None of them quotes a message or a value."""

from pydantic import BaseModel
from starlette.responses import JSONResponse, Response

from slotwise.errors import SlotwiseError

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class Problem(BaseModel):
    detail: str


class RefusalError(SlotwiseError):
    """Any other `SlotwiseError` is answered with 422."""

    status = 400


class NotFoundError(RefusalError):
    status = 404


class KeyReusedError(RefusalError):
    status = 409


class TooLargeError(RefusalError):
    status = 413


class BusyError(RefusalError):
    status = 503

    def __init__(self, cause: str = "the server is busy, and nothing was changed; try again") -> None:
        super().__init__(cause)


class StoreError(RefusalError):
    """The store did not answer. A write may or may not have reached it."""

    status = 503


def refusal(status: int, detail: object) -> Response:
    return JSONResponse({"detail": str(detail)}, status, _HEADERS.get(status))


def refuse_excess(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise TooLargeError(f"{count:,} {what}; the limit is {limit:,}")
