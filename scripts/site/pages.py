"""Writes what a browser asks for first: the page, the manifest and the service worker.

All else is in a folder that is named by its content, so the files of two versions never mix.
"""

import hashlib
import json
from pathlib import Path

SITE = Path(__file__).parent.parent.parent / "src" / "blackjack" / "ui" / "site"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';"
    " style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
FIRST_DOWNLOADS = "pyodide.asm.wasm", "python_stdlib.zip", "app.zip"
HEAD = """<link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="{version}/site/icon.png">
  <link rel="stylesheet" href="{version}/site/css/site.css">
</head>
<body class="site">"""
BEFORE_MAIN = """<div id="update" class="alert" role="status" hidden>
    <span>A new version is ready.</span> <button type="button">Update</button>
  </div>
  <section id="loading" aria-label="Loading">
    <img src="{version}/browser/icon.svg" alt="" width="72" height="72">
    <p role="status">Loading Blackjack&hellip;</p>
    <progress value="0" max="{size}" aria-label="Loading"></progress>
  </section>
  <main>"""


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def first_page(folder: Path) -> str:
    """The server's page, with what only the site needs."""
    version = folder.name
    size = sum((folder / "python" / name).stat().st_size for name in FIRST_DOWNLOADS)
    page = (folder / "browser" / "index.html").read_text("utf-8")
    for old, new in {
        '"/static/': f'"{version}/browser/',
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n  <title>',
        "</head>\n<body>": "  " + HEAD.format(version=version),
        "<main>": BEFORE_MAIN.format(version=version, size=size),
    }.items():
        assert old in page, f"index.html no longer has {old}"
        page = page.replace(old, new)
    return page


def write_pages(folder: Path) -> None:
    """Gives the folder its version as its name, and writes the rest beside it."""
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for path in files_in(folder):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    top, version = folder.parent, digest.hexdigest()[:12]
    folder = folder.rename(top / version)

    # The service worker has its own copy, since a host may give out an older index.html.
    for path in (top / "index.html", folder / "first-page.html"):
        path.write_text(first_page(folder), "utf-8")
    manifest = json.loads((SITE / "manifest.json").read_text("utf-8"))
    icon = {"src": f"{version}/site/icon.png", "sizes": "512x512", "purpose": "any maskable"}
    (top / "manifest.json").write_text(json.dumps(manifest | {"icons": [icon]}), "utf-8")

    files = [path.relative_to(top).as_posix() for path in files_in(folder)]
    build = json.dumps({"version": version, "files": ["manifest.json", *files]})
    script = (SITE / "js" / "service-worker.js").read_text("utf-8")
    (top / "service-worker.js").write_text(f"const BUILD = {build};\n{script}", "utf-8")
