"""The server's identity: a self-signed certificate, made on first start, whose fingerprint players pin."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from OpenSSL import crypto
from twisted.internet.ssl import CertificateOptions

from halls_protocol.address import fingerprint_of
from halls_protocol.home import write_private
from halls_shared.contract import Refused


class Identity:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            write_private(path, _new_pem())
        pem = path.read_bytes()
        try:
            self._certificate = x509.load_pem_x509_certificate(pem)
            self._key = load_pem_private_key(pem, password=None)
        except (ValueError, TypeError) as error:
            raise Refused(f"{path} is damaged: restore it, or delete it and send new invites.") from error
        self.fingerprint = fingerprint_of(self._certificate.public_bytes(Encoding.DER))

    def tls_options(self) -> Any:
        key = crypto.PKey.from_cryptography_key(self._key)  # type: ignore[arg-type]
        return CertificateOptions(key, crypto.X509.from_cryptography(self._certificate))


def _new_pem() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Halls of Ruin")])
    # Trust rests on the fingerprint alone, so the certificate has no reason to expire.
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime(2000, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
