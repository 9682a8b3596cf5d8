"""An SMTP server without TLS on 127.0.0.1, for the tests. It ends when its input is closed.

It prints its port, and writes each mail as Python reads it, and each login, as a line of JSON into the file named.
While a file of that name with ".down" appended exists, it hangs up on everybody.
"""

import asyncio
import email
import email.policy
import json
import sys
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult, Envelope

RECORD = Path(sys.argv[1])


def record(**fields: object) -> None:
    with RECORD.open("a") as file:
        print(json.dumps(fields), file=file)


class Handler:
    async def handle_DATA(self, _server: SMTP, _session: object, envelope: Envelope) -> str:
        message = email.message_from_bytes(envelope.original_content or b"", policy=email.policy.default)
        text = message.get_payload(decode=True).decode(message.get_content_charset("ascii"))
        record(subject=message["Subject"], text=text, to=" ".join(envelope.rcpt_tos))
        return "250 OK"


class HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def authenticate(*_: object) -> AuthResult:
    record(login=True)
    return AuthResult(success=True)


def answer() -> asyncio.BaseProtocol:
    if Path(f"{RECORD}.down").exists():
        return HangUp()
    protocol: asyncio.BaseProtocol = SMTP(
        Handler(), hostname="localhost", authenticator=authenticate, auth_require_tls=False)
    return protocol


async def serve() -> None:
    server = await asyncio.get_running_loop().create_server(answer, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(serve())
