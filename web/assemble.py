"""Puts the page and the engine into one file. Usage: assemble.py ESBUILD ENGINE_JS OUTPUT"""

import base64
import gzip
import hashlib
import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parent / "page"


def bundled(esbuild: str, name: str) -> str:
    command = [esbuild, str(PAGE / name), "--bundle", "--minify", "--target=es2020"]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, mtime=0)).decode()


def allowed(inline: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def assemble(esbuild: str, engine: Path, output: Path) -> None:
    script = bundled(esbuild, "main.ts")
    style = bundled(esbuild, "style.css")
    parts = {
        "policy": f"default-src 'none'; script-src {allowed(script)} 'wasm-unsafe-eval'; worker-src blob:; "
                  f"style-src {allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'",
        "script": script,
        "style": style,
        "worker": packed(engine.read_bytes() + b"\n;" + bundled(esbuild, "worker.ts").encode()),
        "wasm": packed(engine.with_suffix(".wasm").read_bytes()),
    }
    template = (PAGE / "index.html").read_text(encoding="utf-8")
    output.write_text(re.sub(r"\{\{(\w+)\}\}", lambda match: parts[match[1]], template), encoding="utf-8")


assemble(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
