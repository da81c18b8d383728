"""A push service of the tests' own, on loopback. It checks each signature, and decrypts as a browser would."""

import base64
import datetime
import ipaddress
import json
import queue
import secrets
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Push(NamedTuple):
    endpoint: str
    headers: dict
    # The key that signed it, and what was signed.
    server_key: str
    claims: dict
    message: dict


class Device:
    """A browser's side of a subscription."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        form = (serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
        self._point = self._key.public_key().public_bytes(*form)
        self.keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}

    def decrypt(self, body):
        """By RFC 8291, with none of the libraries that encrypted it."""

        def derive(salt, secret, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
        secret = derive(self._auth, shared, b"WebPush: info\0" + self._point + sender, 32)
        key = derive(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(salt, secret, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService:
    """`answers` holds a status and headers for each coming request. After them it accepts."""

    def __init__(self, folder):
        self.answers = []
        self.connections = 0
        self.answering = threading.Event()
        self.answering.set()
        self._devices = {}
        self._pushes = queue.Queue()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.certificate = folder / f"push-{self._server.server_port}.pem"
        self.certificate.write_bytes(_certificate())
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(self.certificate)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def env(self):
        """With these settings, a server sends to this service and to no other."""
        return {"CUBIRDS_PUSH_SERVICES": self.host, "SSL_CERT_FILE": str(self.certificate)}

    def new_device(self):
        path = f"/send/{secrets.token_urlsafe()}?token=a%2Bb%2f"
        self._devices[path] = Device(f"https://{self.host}{path}")
        return self._devices[path]

    def next(self):
        return self._pushes.get(timeout=60)

    def taken(self):
        """All that has come since the last call."""
        return [self._pushes.get() for _ in range(self._pushes.qsize())]

    def _receive(self, path, headers, body):
        scheme, _, fields = headers["Authorization"].partition(" ")
        signed = dict(field.strip().split("=", 1) for field in fields.split(","))
        text, _, signature = signed["t"].rpartition(".")
        halves = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(signed["k"]))
        key.verify(encode_dss_signature(*halves), text.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(text.split(".")[1]))
        assert (scheme, claims["aud"], headers["Content-Encoding"]) == ("vapid", f"https://{self.host}", "aes128gcm")
        device = self._devices[path]
        self._pushes.put(Push(device.endpoint, dict(headers), signed["k"], claims, json.loads(device.decrypt(body))))

    def _handler(service):  # noqa: N805 (`self` is the handler)
        class Handler(BaseHTTPRequestHandler):
            def __init__(self, request, *rest):
                service.connections += 1
                try:
                    secured = service._tls.wrap_socket(request, server_side=True)
                except OSError:
                    return
                with secured:
                    super().__init__(secured, *rest)

            def do_POST(self):
                service._receive(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
                service.answering.wait()
                status, headers = service.answers.pop(0) if service.answers else (201, {})
                self.send_response(status)
                for name, value in {"Content-Length": "0", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        return Handler


def _certificate():
    """A key and its certificate, which is its own authority."""
    key, now = ec.generate_private_key(CURVE), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, secrets.token_hex())])
    day = datetime.timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
