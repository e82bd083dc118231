"""The server's identity: a key whose fingerprint players pin, in a certificate of its own or the host's."""

from datetime import UTC, datetime
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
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

from halls_protocol.certificates import fingerprint_of
from halls_protocol.home import write_private
from halls_server.store import facts
from halls_server.store.facts import Fact
from halls_server.world import World
from halls_shared.contract import Refused


class Identity:
    def __init__(self, world: World) -> None:
        """Made on the first start. Nodes share theirs through the database."""
        network, file = world.config.network, world.identity_file
        try:
            if network.certificate:
                advice = "`network.certificate` and `network.key` must name a certificate and its key, in PEM"
                certificate, key = (
                    world.beside_config(name).read_text("utf-8-sig")
                    for name in (network.certificate, network.key)
                )
            elif world.is_shared:
                advice = "The identity in the database is damaged"
                certificate = key = _shared_pem(world)
            else:
                advice = f"{file} is damaged: restore it, or delete it and send new invites"
                if not file.exists():
                    write_private(file, _new_pem())
                certificate = key = file.read_text("utf-8-sig")
            self._load(certificate, key)
        except (ValueError, TypeError, OSError, UnsupportedAlgorithm) as error:
            raise Refused(f"{advice} ({str(error).partition('. See')[0].rstrip('.')}).") from error
        self.fingerprint = fingerprint_of(self._chain[0])

    def _load(self, certificate: str, key: str) -> None:
        self._chain = x509.load_pem_x509_certificates(certificate.encode())
        self._key = load_pem_private_key(key.encode(), password=None)
        if self._key.public_key() != self._chain[0].public_key():
            raise ValueError("the key is not that certificate's")

    def tls_options(self) -> Any:
        key = crypto.PKey.from_cryptography_key(self._key)  # type: ignore[arg-type]
        own, *others = map(crypto.X509.from_cryptography, self._chain)
        return CertificateOptions(key, own, extraCertChain=others)


def _shared_pem(world: World) -> str:
    with world.database() as database, database.transaction() as tx:
        return facts.get(tx, Fact.IDENTITY) or facts.put(tx, Fact.IDENTITY, _new_pem().decode())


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
