"""Puts the page's code and its notices into the file that holds its engine.

Usage: assemble.py ESBUILD LINKED_PAGE OUTPUT LICENCE...
"""

import base64
import hashlib
import re
import subprocess
import sys
from pathlib import Path

from link import with_part

PAGE = Path(__file__).parent / "page"


def bundled(esbuild: str, name: str) -> str:
    command = [esbuild, str(PAGE / name), "--bundle", "--minify", "--target=es2020", "--charset=utf8",
               "--legal-comments=none"]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def allowed(inline: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def assemble(esbuild: str, linked: Path, output: Path, licences: list[str]) -> None:
    boot = bundled(esbuild, "boot.ts")
    script = bundled(esbuild, "main.tsx")
    style = bundled(esbuild, "style.css")
    parts = {
        "policy": f"default-src 'none'; script-src {allowed(boot)} {allowed(script)} 'wasm-unsafe-eval'; "
                  f"worker-src blob:; style-src {allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'",
        "script": boot,
        "style": style,
        "notices": "\n".join(Path(path).read_text(encoding="utf-8") for path in [str(PAGE / "notices.txt"), *licences]),
    }
    page = with_part(linked.read_text(encoding="utf-8"), "worker-code", bundled(esbuild, "engine/worker.ts").encode())
    page = with_part(page, "page-code", script.encode())
    output.write_text(re.sub(r"\{\{(\w+)\}\}", lambda match: parts[match[1]], page), encoding="utf-8")


assemble(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
