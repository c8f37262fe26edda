"""wss:// through a real nginx on loopback, with the manual's configuration."""

import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
import truststore

from stepladder.cli.web.local_relay import local_relay
from stepladder.net.addresses import open_guest, open_host

MANUAL = Path(__file__).parent.parent.parent / "docs" / "netplay.md"
NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    """The relay's URL, and the certificate, which is its own authority."""
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx and openssl are not both installed")
    folder = tmp_path_factory.mktemp("nginx")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -days 2"
    names = ["-subj", "/CN=relay", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *names], cwd=folder, check=True, capture_output=True)
    with local_relay() as relay, socket.create_server(("127.0.0.1", 0)) as listener:
        port, site = listener.getsockname()[1], re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
        for manuals, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/example.org.pem": "cert.pem",
            "/etc/ssl/private/example.org.key": "key.pem",
            "http://127.0.0.1:8765": relay.replace("ws:", "http:"),
        }.items():
            assert manuals in site
            site = site.replace(manuals, ours)
        paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        top = "error_log stderr; daemon off; pid nginx.pid; events {}"
        (folder / "nginx.conf").write_text(f"{top} http {{ access_log off; {paths} {site} }}")
        listener.setblocking(False)
        with subprocess.Popen(
            [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"],
            env={"NGINX": f"{listener.fileno()};"},  # it takes this socket over, so no other test can get the port
            pass_fds=[listener.fileno()],
        ) as nginx:
            try:
                yield f"wss://127.0.0.1:{port}/relay", folder / "cert.pem"
            finally:
                nginx.terminate()


def test_a_host_and_a_guest_meet_through_nginx_trusting_what_the_system_does(proxy, monkeypatch):
    url, certificate = proxy
    systems_context = truststore.SSLContext

    def with_our_authority(protocol):
        context = systems_context(protocol)
        context.load_verify_locations(certificate)
        return context

    monkeypatch.setattr(truststore, "SSLContext", with_our_authority)
    host = open_host(url)
    until(lambda: host.receive() or host.invitation or host.failure)
    assert host.failure == ""
    guest = open_guest(host.invitation)
    [(number, asked), *_] = until(lambda: guest.receive() or guest.send("host", b"hello") or host.receive())
    answer = until(lambda: host.send(number, b"welcome") or guest.receive() or (host.receive() and None))
    assert (asked, answer[0]) == (b"hello", ("host", b"welcome"))
    host.close()
    until(lambda: (guest.receive() and None) or guest.failure)
    assert guest.failure == "The host has gone."


def test_a_certificate_that_cannot_be_verified_is_named_as_the_cause(proxy):
    host = open_host(proxy[0])
    until(lambda: host.receive() or host.invitation or host.failure)
    assert re.search(r"certificate can't be verified: self.signed", host.failure)
