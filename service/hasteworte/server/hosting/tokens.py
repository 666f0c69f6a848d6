"""Secrets and codes."""

import hashlib
import hmac
import secrets

# Easy to say and to tell apart by ear: TOKAMIRU.
_CONSONANTS = "BDFGHKLMNPRSTWZ"
_VOWELS = "AEIOU"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    return "".join(secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(4))


def new_book_id() -> str:
    return secrets.token_hex(8)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def repeatable_token(idempotency_key: str, salt: str) -> str:
    """A repeated join gets its token again, though neither token nor key is stored."""
    return hmac.new(salt.encode(), idempotency_key.encode(), "sha256").hexdigest()[:40]
