# Two game processes behind one port. Run `node deploy/passwords.js` first: see docs/hosting.md.
name: hvt

x-settings: &settings
  DATABASE_URL: postgres://hvt:${POSTGRES_PASSWORD:?put one in .env, as docs/hosting.md shows}@postgres/hvt
  REDIS_URL: redis://:${REDIS_PASSWORD:?put one in .env, as docs/hosting.md shows}@redis
  PUBLIC_URL: ${PUBLIC_URL:-}
  TRUST_PROXY: ${TRUST_PROXY:-1}
  KEEP_DAYS: ${KEEP_DAYS:-}
  LOG_LEVEL: ${LOG_LEVEL:-warn}
  METRICS_PORT: 9464
  METRICS_HOST: 0.0.0.0

x-game: &game
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2567/healthz"]
    interval: 5s
    timeout: 5s
    start_period: 30s

services:
  game-1:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /game-1

  game-2:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /game-2

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: hvt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env, as docs/hosting.md shows}
    volumes: ["matches:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hvt]
      interval: 5s
      start_period: 30s

  # It holds nothing that has to last, so it has no volume.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?put one in .env, as docs/hosting.md shows}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?put one in .env, as docs/hosting.md shows}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["${LISTEN:-127.0.0.1:8080}:8080"]
    environment:
      HVT_LISTEN: 8080
      HVT_GAME_1: game-1:2567
      HVT_GAME_2: game-2:2567
      # Docker's own name server.
      HVT_RESOLVER: 127.0.0.11
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/site.conf.template:/etc/nginx/templates/default.conf.template:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
      timeout: 15s
      start_period: 90s

volumes:
  matches:
