"""HTTP and nothing else: routes check a request, hand it on, and send the reply.

Start reading at app.py. A request passes protocol.py (the socket), gate.py (key, rate limit, log)
and bodies.py (its body and query) on the way to its route: strike.py, validate.py, sheets.py,
games.py or books.py. work.py runs the judges for them, and problems.py words every error.
"""
