"""Includes run one way, and the core names no variant or strategy."""

import re
import unittest
from pathlib import Path

from harness import SOURCE, SimTest

# What each folder may include, beside the SDK and its own files.
ENGINE = {"base", "plugins", "round", "match", "view"}
MAY_INCLUDE = {
    "core/sdk": set(), **{f"core/{part}": ENGINE for part in ENGINE}, "core/search": {"search"},
    "core/host": {"host", *ENGINE}, "config": {"config", *ENGINE},
    "cli": {"cli", "config", "host", "search", "report", "conformance", *ENGINE},
    "web": {"web", "config", "search", *ENGINE}, "variants": set(), "examples": set(), "formats": set(),
    "ai": {"search"},
}
OWN_INCLUDE = r'^#include "(.*/.*)"'


def sources(folder: str) -> list[Path]:
    return [path for path in (SOURCE / folder).rglob("*") if path.suffix in (".cpp", ".hpp", ".h")]


class Structure(SimTest):
    def test_includes_run_one_way(self) -> None:
        for folder, allowed in MAY_INCLUDE.items():
            self.assertTrue(sources(folder))
            for path in sources(folder):
                for header in re.findall(OWN_INCLUDE, path.read_text(), re.M):
                    own = (path.parent / header).resolve()
                    if not (own.exists() and own.is_relative_to(SOURCE / folder)):
                        self.assertIn(header.split("/")[0], allowed, f"{path} includes {header}")

    def test_the_sdk_needs_only_the_standard_library(self) -> None:
        for path in sources("core/sdk"):
            for header in re.findall(r"^#include <(.*)>", path.read_text(), re.M):
                self.assertRegex(header, r"^([a-z_]+|std(int|def)\.h)$", str(path))

    def test_the_core_names_no_component(self) -> None:
        names = {entry["name"] for entry in sum(self.json("list").values(), [])}
        # Some names are everyday words, which count only as a whole string.
        words = {"random", "safe", "normal", "easy", "hard", "reverse", "standard", "external"}
        pattern = "|".join(f'"{name}"' if name in words else rf"\b{name}\b" for name in names)
        for path in sources("core"):
            self.assertIsNone(re.search(pattern, path.read_text()), str(path))


if __name__ == "__main__":
    unittest.main()
