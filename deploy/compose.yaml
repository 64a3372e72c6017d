# The bot behind Caddy, which gets the HTTPS certificate. Put two lines in a file named .env beside this one:
#
#   DOMAIN=janggi.example.org
#   TELOXIDE_TOKEN=123456:ABC-def
#
# Without the token, only rooms are served. docs/install.md has the steps.
name: janggi

services:
  bot:
    build: ..
    image: janggi-bot
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      TELOXIDE_TOKEN: ${TELOXIDE_TOKEN:-}
      JANGGI_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in deploy/.env}
      # This port is not published, so only Caddy reaches it.
      JANGGI_LISTEN: 0.0.0.0:8080
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to bot:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
