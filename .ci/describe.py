"""Prints the OpenAPI description."""

import json

from hasteworte.server.api.app import create_app

print(json.dumps(create_app().openapi(), indent=1))
