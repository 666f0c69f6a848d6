# Any Debian-like image with Python 3.11 or later, and its venv module.
ARG BASE_IMAGE=python:3.12-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY models models
COPY data data
COPY service service
RUN python3 -m venv /opt/hasteworte \
    && /opt/hasteworte/bin/pip install --no-cache-dir --constraint constraints.txt '.[model,postgres]'

FROM ${BASE_IMAGE}
RUN useradd --uid 10001 --no-create-home hasteworte && install -d -o hasteworte /data
COPY --from=build /opt/hasteworte /opt/hasteworte
ENV PATH=/opt/hasteworte/bin:$PATH \
    HASTEWORTE_HOST=0.0.0.0 \
    HASTEWORTE_PORT=8000 \
    HASTEWORTE_DATABASE_URL=sqlite:////data/hasteworte.sqlite
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s --timeout=5s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['HASTEWORTE_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["hasteworte"]
CMD ["serve"]
