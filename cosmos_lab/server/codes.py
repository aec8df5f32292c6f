"""Ids, secrets, and the short codes that people type."""

import hashlib
import re
import secrets

CLASS_CODE_LENGTH, PRIVATE_CODE_LENGTH = 6, 8

# No vowels, so no words, and none that pass for one another on a projector.
_LETTERS = "BCDFGHJKMNPQRTVWXZ23456789"


def new_id() -> str:
    return secrets.token_hex(10)


def new_key() -> str:
    return secrets.token_urlsafe(32)


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def plain_code(typed: str) -> str:
    """Without the spaces, hyphens and small letters that people type."""
    return re.sub(r"[\W_]", "", typed).upper()


def spaced(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def digest(token: str) -> str:
    """What is stored of a device's token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_same_secret(given: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(digest(given), digest(secret))
