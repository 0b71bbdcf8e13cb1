# Zhaniao and its phone edition behind Caddy, which gets and renews the HTTPS certificate. Write DOMAIN=... and
# ZHANIAO_PASSWORD=... into a file named .env beside this one, and run: docker compose up -d
# For a server that anyone may use, write ZHANIAO_PUBLIC=yes in place of the password.
# For two servers on PostgreSQL, add COMPOSE_PROFILES=postgres and DATABASE_PASSWORD=... to that file.
name: zhaniao

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  command:
    - serve
    - --no-browser
    - --host=0.0.0.0
    - --public-url=https://${DOMAIN:?write DOMAIN=your.domain into .env}
    - --trusted-proxy=172.30.83.0/24
    - --offline-url=/offline/
    # Only containers on this network can reach it, since the port is not published.
    - --metrics=0.0.0.0:9464
  environment:
    ZHANIAO_PUBLIC: ${ZHANIAO_PUBLIC:-no}
    ZHANIAO_PASSWORD: ${ZHANIAO_PASSWORD:-}
    ZHANIAO_DATABASE: ${DATABASE_PASSWORD:+postgresql://zhaniao@postgres/zhaniao}
    PGPASSWORD: ${DATABASE_PASSWORD:-}
  volumes:
    - games:/data

services:
  zhaniao: *server

  second:
    <<: *server
    profiles: [postgres]
    environment:
      ZHANIAO_PUBLIC: ${ZHANIAO_PUBLIC:-no}
      ZHANIAO_PASSWORD: ${ZHANIAO_PASSWORD:-}
      ZHANIAO_DATABASE: postgresql://zhaniao@postgres/zhaniao
      PGPASSWORD: ${DATABASE_PASSWORD:-}

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: zhaniao
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data

  caddy:
    build: { context: ., target: proxy }
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      SERVERS: zhaniao:8000 ${DATABASE_PASSWORD:+second:8000}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    depends_on: [zhaniao]

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24

volumes:
  games:
  database:
  certificates:
