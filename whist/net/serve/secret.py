"""The secrets of a served table: its link, and the 128 bits from which each match is dealt."""

import secrets
from hashlib import sha256


def new_key() -> str:
    """What follows the # of a link, which a browser sends to no server or site."""
    return secrets.token_urlsafe(16)


def new_deal_secret() -> str:
    """It is also a code, so `whist --seed` deals the same cards from it."""
    return secrets.token_hex(16).upper()


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
