# Two instances on one PostgreSQL: POSTGRES_PASSWORD=… docker compose up --build
# With a language model too: see docs/model.md
x-instance: &instance
  build: .
  restart: unless-stopped
  environment:
    HASTEWORTE_DATABASE_URL: postgresql://hasteworte@database/hasteworte
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    HASTEWORTE_MODEL_URL: ${HASTEWORTE_MODEL_URL:-}
    HASTEWORTE_MODEL: ${HASTEWORTE_MODEL:-smollm3}
    HASTEWORTE_MODEL_KEY: ${HASTEWORTE_MODEL_KEY:-}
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
  model:
    profiles: [model]
    image: ollama/ollama:0.24.0
    restart: unless-stopped
    environment:
      OLLAMA_KEEP_ALIVE: "-1"
      OLLAMA_NO_CLOUD: "1"
    healthcheck:
      test: ["CMD", "ollama", "list"]
      interval: 5s
      retries: 30
    volumes: ["model:/root/.ollama"]
  fetch-model:
    profiles: [model]
    image: ollama/ollama:0.24.0
    command: ["create", "smollm3", "--file", "/Modelfile"]
    environment:
      OLLAMA_HOST: model:11434
    depends_on:
      model:
        condition: service_healthy
    volumes: ["./data/model/Modelfile:/Modelfile:ro"]

volumes:
  database:
  model:
