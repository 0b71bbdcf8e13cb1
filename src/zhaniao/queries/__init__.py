"""Questions about one hand, as the command line, the web routes and the library all ask them."""

from zhaniao.queries.answers import OpeningAnswer, ScoreAnswer, WaitsAnswer, opening, score, waits
from zhaniao.queries.remedy import Remedy
from zhaniao.queries.request import LARGEST_REQUEST, FieldError, Request, read_request, request_of
from zhaniao.queries.wait_values import Wait, Worth, valued_waits

__all__ = [
    "LARGEST_REQUEST",
    "FieldError",
    "OpeningAnswer",
    "Remedy",
    "Request",
    "ScoreAnswer",
    "Wait",
    "WaitsAnswer",
    "Worth",
    "opening",
    "read_request",
    "request_of",
    "score",
    "valued_waits",
    "waits",
]
