"""An installed copy, after it has been moved."""

import re
import unittest

from harness import BUILD, SOURCE, SimTest


class Installed(SimTest):
    def setUp(self) -> None:
        super().setUp()
        self.execute("cmake", "--install", BUILD, "--prefix", "first")
        self.prefix = (self.folder / "first").rename(self.folder / "moved")
        self.program = self.prefix / "bin/sim"

    def test_finds_its_own_plugins_even_through_a_link(self) -> None:
        (self.folder / "link").symlink_to(self.program)
        self.program = self.folder / "link"
        self.assertEqual(self.json("match", "scored", "--players=easy,safe")["rounds"], 10)
        for entry in sum(self.json("list").values(), []):
            self.assertRegex(entry["source"], f"^{re.escape(str(self.prefix))}/|^built in$")

    def test_the_sdk_is_a_cmake_package(self) -> None:
        source = (SOURCE / "variants/reverse/reverse.cpp").read_text()
        self.write("mine/mine.cpp", source.replace('"reverse"', '"mine"'))
        self.write("mine/CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(mine CXX)\n"
                   "find_package(Sim REQUIRED)\nsim_add_plugin(mine mine.cpp)\n")
        self.execute("cmake", "-GNinja", "-Smine", "-Bbuild", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.execute("cmake", "--build", "build")
        self.assertEqual(self.json("perft", "--set=rule.plugin=build/mine.so", "--depth=6")["count"],
                         3445200)

    def test_every_shipped_and_documented_toml_is_valid(self) -> None:
        files = list((self.prefix / "share/sim").glob("[ev]*/**/*.toml"))
        for page in [SOURCE / "README.md", *(SOURCE / "docs").glob("*.md")]:
            blocks = re.findall(r"^```toml\n(.*?)^```", page.read_text(), re.S | re.M)
            files += [self.write(f"moved/share/sim/examples/{page.stem}-{i}.toml", block)
                      for i, block in enumerate(blocks)]
        self.assertGreaterEqual(len(files), 15)
        for file in files:
            self.assertEqual(self.sim("check", file).stderr, "")


if __name__ == "__main__":
    unittest.main()
