"""A static host on this computer, with the site under a path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(self.path.endswith(name) for name in self.server.withheld):
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder, site):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.asked, self.withheld = [], []
        self._link = folder / "any path"
        self.publish(site)
        self.address = f"http://127.0.0.1:{self.server_port}/any%20path/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def publish(self, site):
        self._link.unlink(missing_ok=True)
        self._link.symlink_to(site)

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client):
        """A browser that is killed leaves its downloads unread."""
