"""pip and the backend that builds simgame for it. Nothing is compiled here: the wheels are made of this build."""

import shutil
import sys
import tarfile
import unittest

from harness import BUILD, SANITIZERS, SOURCE, SimTest

FINISHED = f"--config-settings=tree={BUILD}"


@unittest.skipIf(SANITIZERS, "such builds have no module")
class Pip(SimTest):
    def setUp(self) -> None:
        super().setUp()
        self.env.pop("PYTHONPATH", None)
        self.env["PYTHONDONTWRITEBYTECODE"] = "1"

    def backend(self, code: str, source: object = SOURCE, status: int = 0) -> str:
        """Returns what it printed as errors."""
        start = f"import os, pathlib, sys; sys.path.insert(0, {f'{source}/python'!r}); import wheel_backend as backend"
        return self.execute(sys.executable, "-c", f"{start}; {code}", status=status).stderr

    def lack(self, *packages: str) -> None:
        """From here on these seem to be missing, and the programs that install or build only write to `calls`."""
        cases = "|".join(f"*' {package}'" for package in packages)
        scripts = {name: f'echo {name} "$@" >>"{self.folder}/calls"' for name in ("sudo", "apt-get", "cmake")}
        scripts["cmake"] += "; exit 1"
        scripts["dpkg-query"] = f'case "$*" in {cases}) exit 1;; esac; echo installed'
        for name, script in scripts.items():
            self.write(f"mocks/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        self.env["PATH"] = f"{self.folder}/mocks:{self.env['PATH']}"

    def unpacked_sdist(self) -> str:
        self.backend("backend.build_sdist('.')")
        with tarfile.open(next(self.folder.glob("simgame-*.tar.gz"))) as archive:
            archive.extractall(self.folder)
        return str(next(self.folder.glob("simgame-*/PKG-INFO")).parent)

    def test_pip_installs_an_sdist_and_a_checkout(self) -> None:
        source = self.unpacked_sdist()
        self.execute(sys.executable, "-m", "venv", "env")
        pip = ("env/bin/pip", "install", "--no-index", "--no-cache-dir", "--disable-pip-version-check")
        play = "import simgame; game = simgame.load('one-pass'); game.strategy('easy').choose(game.start())"

        self.execute(*pip, FINISHED, f"{source}.tar.gz")
        maps = self.execute("env/bin/python", "-c", play + "; print(open('/proc/self/maps').read())").stdout
        self.assertIn(f"{self.folder}/env/", next(line for line in maps.splitlines() if "custom.so" in line))
        self.assertNotIn(str(BUILD), maps)

        self.addCleanup(shutil.rmtree, BUILD / "editable", ignore_errors=True)
        self.execute(*pip, FINISHED, "--editable", source)
        with open(f"{source}/python/simgame/__init__.py", "a") as module:
            module.write("edited = 'later'\n")
        self.assertEqual(self.execute("env/bin/python", "-c", play + "; print(simgame.edited)").stdout, "later\n")

        self.lack("libcsv-dev")
        self.assertIn("Would install simgame", self.execute(*pip, "--dry-run", "--force-reinstall", source).stdout)
        self.assertFalse((self.folder / "calls").exists())

    def test_an_sdist_has_all_that_a_build_needs_and_forgets_another_python(self) -> None:
        source = self.unpacked_sdist()
        self.write("tree/CMakeCache.txt", "Python3_INCLUDE_DIR:PATH=/another/python\n")
        self.backend("backend.configure(pathlib.Path('tree'))", source)
        steps = self.execute("ninja", "-C", "tree", "-t", "commands", "wheel").stdout
        self.assertIn("simgame/_engine", steps)
        self.assertNotRegex(steps, "/another/python|bin/sim ")

    def test_only_root_installs_what_is_missing(self) -> None:
        source = self.unpacked_sdist()
        self.lack("libcsv-dev", "python3-dev")
        for hook in ("build_wheel", "build_editable"):
            for prefix, packages in (("/usr", "libcsv-dev python3-dev"), ("/opt/python", "libcsv-dev")):
                errors = self.backend(f"os.geteuid = lambda: 1000; sys.base_prefix = '{prefix}'; backend.{hook}('.')",
                                      source, status=1)
                self.assertIn(f"\n    sudo apt-get install {packages}\n", errors)
        self.assertFalse((self.folder / "calls").exists())

        self.backend("os.geteuid = lambda: 0; backend.build_wheel('.')", source, status=1)
        self.assertRegex(self.read("calls").decode(), r"\Aapt-get update.*\napt-get install .*libcsv-dev.*\ncmake ")


if __name__ == "__main__":
    unittest.main()
