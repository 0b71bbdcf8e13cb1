"""Whether the server can do its work."""

from litestar import get

from zhaniao.server.web import AnyRequest, services


@get("/healthz")
async def health(request: AnyRequest) -> str:
    services(request).app.runtime.servers.check_listening()
    await services(request).store.check_writable()
    return "ok"
