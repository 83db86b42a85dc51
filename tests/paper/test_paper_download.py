import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from rasa_vdanlg.training.paper import download
from rasa_vdanlg.training.paper.sources import SOURCES, Source

FILES = {"/us/corpus/abc/data/a.json": b"first", "/us/corpus/abc/b.txt": b"second"}


@pytest.fixture
def server(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            body = self.server.files.get(self.path)
            self.send_response(404 if body is None else 200)
            self.send_header("Content-Length", str(len(body or b"") + self.server.withheld.get(self.path, 0)))
            self.end_headers()
            self.wfile.write(body or b"")

    files = {"data/a.json": hashlib.sha256(b"first").hexdigest(), "b.txt": None}
    monkeypatch.setitem(SOURCES, "rnnlg", Source("us/corpus", "abc", "CC0", files))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.withheld = dict(FILES), [], {}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(vdanlg, server, tmp_path):
    return lambda: vdanlg("data", "rnnlg", "--out", tmp_path, "--mirror", f"http://127.0.0.1:{server.server_port}")


def test_a_failed_download_resumes(fetch, server, tmp_path, caplog):
    del server.files["/us/corpus/abc/b.txt"]
    assert "404" in fetch()
    server.files, server.asked = FILES, []
    assert "2 files, 1 new" in fetch()
    assert server.asked == ["/us/corpus/abc/b.txt"]
    assert (tmp_path / "rnnlg/data/a.json").read_bytes() == b"first"
    assert "1 files of rnnlg have no recorded checksum" in caplog.text


def test_a_wrong_checksum_saves_nothing(fetch, server, tmp_path):
    server.files["/us/corpus/abc/data/a.json"] = b"altered"
    assert "wrong checksum" in fetch()
    assert not list(tmp_path.iterdir())


def test_a_short_download_is_noticed_without_a_checksum(fetch, server, tmp_path):
    server.withheld["/us/corpus/abc/b.txt"] = 5
    assert "cut short" in fetch()
    assert not (tmp_path / "rnnlg/b.txt").exists()


def test_a_huge_download_is_refused(fetch, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 3)
    assert "larger than" in fetch()


def test_a_file_that_the_user_changed_is_kept(fetch, tmp_path):
    fetch()
    (edited := tmp_path / "rnnlg/data/a.json").write_text("mine")
    assert "differs from the pinned file" in fetch()
    assert edited.read_text() == "mine"


@pytest.mark.parametrize("name", ["rnnlg", "fewshotwoz"])
def test_the_recorded_checksums_are_the_corpus_s(shared, name):
    for path, checksum in SOURCES[name].files.items():
        assert hashlib.sha256((shared / "data" / name / path).read_bytes()).hexdigest() == checksum
