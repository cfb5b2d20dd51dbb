# `docker compose up` serves http://127.0.0.1:8080, and prints an API key at its first start.
name: stoker

services:
  stoker:
    build: .
    ports:
      - "127.0.0.1:${STOKER_PORT:-8080}:8080"
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/stoker
      SPRING_DATASOURCE_USERNAME: stoker
      SPRING_DATASOURCE_PASSWORD: &password ${STOKER_DB_PASSWORD:-stoker}
    volumes:
      - keys:/data
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than the 30 s that requests get to finish.
    stop_grace_period: 40s
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_DB: stoker
      POSTGRES_USER: stoker
      POSTGRES_PASSWORD: *password
    volumes:
      - records:/var/lib/postgresql
    networks: [database]
    healthcheck:
      # Over TCP, because the image's first-run server answers on its socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stoker]
      interval: 3s
      timeout: 3s
      retries: 20
    restart: unless-stopped

networks:
  database:
    internal: true

volumes:
  keys:
  records:
