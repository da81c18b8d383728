"""A plain file server."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where"


class FileServer:
    """Serves a folder under a sub-path, as `python -m http.server` would: no compression and no special header.

    `asked` lists the paths asked for. A test may put other bytes for a path in `instead`, or set `is_down`.
    """

    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.instead = {}
        self.is_down = False
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), lambda *given: _Handler(self, *given))
        self._http.handle_error = lambda *_: None  # A browser may hang up.
        self.url = f"http://127.0.0.1:{self._http.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *given):
        self.host = host
        super().__init__(*given, directory=host.folder)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH))

    def do_GET(self):
        path = self.path.removeprefix(f"{SUB_PATH}/")
        if self.host.is_down:
            return
        self.host.asked.append(path)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif path in self.host.instead:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(self.host.instead[path])
        else:
            super().do_GET()

    def log_message(self, *_):
        pass
