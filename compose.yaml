# Two instances on one PostgreSQL: POSTGRES_PASSWORD=… docker compose up --build
x-instance: &instance
  build: .
  restart: unless-stopped
  environment:
    HASTEWORTE_DATABASE_URL: postgresql://hasteworte@database/hasteworte
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
  depends_on:
    database:
      condition: service_healthy

services:
  first:
    <<: *instance
    ports: ["127.0.0.1:8000:8000"]
  second:
    <<: *instance
    ports: ["127.0.0.1:8001:8000"]
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hasteworte
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "hasteworte"]
      interval: 2s
      retries: 30
    volumes: ["database:/var/lib/postgresql/data"]

volumes:
  database:
