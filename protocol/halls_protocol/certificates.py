"""What players pin of a server's certificate."""

from base64 import b32encode
from hashlib import sha256

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from cryptography.x509 import Certificate


def fingerprint_of(certificate: Certificate) -> str:
    """The SHA-256 of its public key, which a renewal can keep, in base 32 so that case does not matter."""
    key = certificate.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return b32encode(sha256(key).digest()).decode().rstrip("=").lower()
