FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /opt/npm
RUN ln -s /opt/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /opt/zhaniao \
    && /opt/zhaniao/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM build AS site
RUN python /source/run.py site /site --server /

# The proxy of compose.yaml, which also serves the phone edition.
FROM caddy:2 AS proxy
COPY Caddyfile /etc/caddy/Caddyfile
COPY --from=site /site /srv/offline

FROM python:3.12-slim-bookworm
COPY --from=build /opt/zhaniao /opt/zhaniao
RUN useradd --system --uid 999 --create-home --home-dir /data zhaniao
USER zhaniao
# Games go to /data/zhaniao, for every command, and the compiled bots to /data/cache.
ENV PATH=/opt/zhaniao/bin:$PATH XDG_DATA_HOME=/data NUMBA_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["zhaniao"]
CMD ["serve", "--no-browser", "--host", "0.0.0.0"]
