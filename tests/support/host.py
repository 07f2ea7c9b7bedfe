"""A static host on loopback that can be as careless as real ones are."""

import gzip
import hashlib
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from pyramid_solitaire.hosting.server import MEDIA_TYPES

SUB_PATH = "/games/pyramid/"


def media_type(path):
    types = MEDIA_TYPES | {
        ".mjs": "text/javascript",
        ".jpg": "image/jpeg",
        ".png": "image/png",
        ".wasm": "application/wasm",
    }
    return types.get(PurePosixPath(path).suffix, "application/octet-stream")


@cache
def compressed(content):
    return gzip.compress(content, 6)


class Host:
    """Serves folders under paths: `with Host({"/a/": folder}) as host`, or `Host(folder)`.

    `folders`, `headers` and `faults` may be changed while it runs. A fault is a function of the
    request and the file's content that answers in the host's place, keyed by a part of the path.
    `sent` lists the path and body size of every ordinary answer.
    """

    def __init__(self, folders, *, compress=False, type_of=media_type, headers=None):
        self.folders = folders if isinstance(folders, dict) else {SUB_PATH: folders}
        self.compress = compress
        self.type_of = type_of
        self.headers = headers or {}
        self.faults = {}
        self.sent = []
        self.stopped = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Request)
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + next(iter(self.folders))

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def read(self, path):
        for prefix in sorted(self.folders, key=len, reverse=True):
            if path.startswith(prefix) and ".." not in path:
                file = self.folders[prefix] / path.removeprefix(prefix)
                return file.read_bytes() if file.is_file() else None
        return None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        self.file = path + "index.html" if path.endswith("/") else path
        content = host.read(self.file)
        fault = next((fault for part, fault in host.faults.items() if part in self.file), None)
        with suppress(ConnectionError):
            if fault:
                fault(self, content)
            elif content is None:
                self.send_error(404)
            else:
                self.answer(content)

    def answer(self, content):
        host = self.server.host
        headers = {"ETag": f'"{hashlib.sha1(content).hexdigest()}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.begin(0, headers, status=304)
            return
        if host.compress:
            content = compressed(content)
            headers["Content-Encoding"] = "gzip"
        host.sent.append((self.file, len(content)))
        self.begin(len(content), headers)
        self.wfile.write(content)

    def begin(self, length, headers=None, status=200):
        host = self.server.host
        self.send_response(status)
        standard = {"Content-Type": host.type_of(self.file), "Content-Length": length}
        for name, value in (standard | host.headers | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
