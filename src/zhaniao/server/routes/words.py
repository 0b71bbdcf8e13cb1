"""The client's words, an area at a time, with those of every registered family."""

from hashlib import sha256

from litestar import Response, get
from litestar.params import FromPath
from msgspec import json

from zhaniao.app.refusals import NotFound
from zhaniao.locales import LANGUAGES, area, area_names
from zhaniao.server.web import AnyRequest


@get("/words/{language:str}/{file:str}", sync_to_thread=False)
def words(request: AnyRequest, language: FromPath[str], file: FromPath[str]) -> Response[bytes]:
    name = file.removesuffix(".json")
    if language not in LANGUAGES:
        raise NotFound("server.no_page")
    body = json.encode(area(language, name) if name in area_names() else {})
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{sha256(body).hexdigest()[:16]}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)
