# Zhaniao behind Caddy, which gets and renews the HTTPS certificate. Write DOMAIN=... and
# ZHANIAO_PASSWORD=... into a file named .env beside this one, and run: docker compose up -d
name: zhaniao

services:
  zhaniao:
    build: .
    init: true
    restart: unless-stopped
    command:
      - serve
      - --no-browser
      - --host=0.0.0.0
      - --public-url=https://${DOMAIN:?write DOMAIN=your.domain into .env}
      - --trusted-proxy=172.30.83.0/24
    environment:
      ZHANIAO_PASSWORD: ${ZHANIAO_PASSWORD:?write ZHANIAO_PASSWORD=... into .env}
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${DOMAIN}", --to, "zhaniao:8000"]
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
  certificates:
