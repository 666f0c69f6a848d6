"""The pydantic models of every request and reply, alike over HTTP and in Python.

They are the contract with callers, and the source of the OpenAPI description. Start reading at
common.py for the limits, then strike.py or validate.py; a game takes game.py's actions and gives
view.py and events.py. Nothing here imports the rest of the product.
"""
