"""Keeps a second copy of a browser's circle key in a cookie.

Safari erases local storage after seven days of use without a visit, but not a cookie that a server has set. The
cookie is sent to this route alone, and authorises nothing.
"""

import re
from typing import Final

from litestar import Response, post

from zhaniao.app.dispatch import Reply
from zhaniao.codec import encode
from zhaniao.server.web import AnyRequest, response

_PATH: Final = "/api/circle-key"
_COOKIE: Final = "zhaniao-circle-key"
_KEY: Final = re.compile(r"[A-Za-z0-9_-]{20,200}")
_LONGEST_LIFE: Final = 400 * 24 * 3600
"""Seconds. Browsers allow no more, so each visit renews it."""


@post(_PATH, status_code=200)
async def circle_key(request: AnyRequest) -> Response[bytes]:
    """Store the key in the header `Circle-Key` or, without one, give back the key that was stored."""
    key = request.headers.get("circle-key") or request.cookies.get(_COOKIE, "")
    known = _KEY.fullmatch(key) is not None
    answer = response(Reply(200, encode(key if known else None)))
    if known:
        secure = request.headers.get("origin", "").startswith("https:")
        answer.set_cookie(
            _COOKIE, key, max_age=_LONGEST_LIFE, path=_PATH, secure=secure, httponly=True, samesite="strict"
        )
    return answer
