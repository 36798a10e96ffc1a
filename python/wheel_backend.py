"""Builds the wheel of simgame for pip. It needs no Python package, so it works offline too.

`./dev wheel` builds Sim; the wheel is the module with the plugins and the variants
inside it. `pip install --config-settings tree=DIR .` takes them from a finished build instead.
"""

import base64
import hashlib
import re
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
METADATA = """Metadata-Version: 2.1
Name: simgame
Version: {version}
Summary: Sim's engine for edge-colouring games
Requires-Python: >=3.10
Provides-Extra: arrays
Requires-Dist: numpy; extra == "arrays"
"""


def contents(prefix: Path) -> dict[str, bytes]:
    packages = prefix / "lib/python3/dist-packages"
    if not packages.is_dir():
        sys.exit(f"simgame needs pybind11 and the headers of {sys.executable}")
    files = {str(path.relative_to(packages)): path for path in packages.glob("simgame/*")}
    for pattern in ("**/sim/plugins/*.so", "share/sim/variants/**/*.toml"):
        files |= {f"simgame/prefix/{path.relative_to(prefix)}": path for path in prefix.glob(pattern)}
    return {name: path.read_bytes() for name, path in sorted(files.items())}


def record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def build_wheel(wheel_directory: str, config_settings: dict[str, str] | None = None,
                metadata_directory: str | None = None) -> str:
    tree = (config_settings or {}).get("tree")
    if tree is None:
        tree = str(ROOT / "build/wheel")
        subprocess.run(["bash", str(ROOT / "dev"), "wheel", str(Path(sys.executable).resolve())], check=True)
    with tempfile.TemporaryDirectory() as prefix:
        subprocess.run(["cmake", "--install", tree, "--strip", "--prefix", prefix], check=True)
        files = contents(Path(prefix))

    version = re.findall(r"project\(Sim VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    info = f"simgame-{version}.dist-info"
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: sim\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = ("".join(map(record_line, files, files.values())) + f"{info}/RECORD,,\n").encode()
    name = f"simgame-{version}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory) / name, "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, data in files.items():
            wheel.writestr(path, data)
    return name
