#!/usr/bin/env python3
"""Runs clang-tidy on the given sources. Needs a configured build/ and build-web/.

Nearly all of clang-tidy's time goes on the standard library's headers, again for every file. So neighbouring sources
are included into one file and checked together, which is many times faster. A source that passed before, with the same
text, headers and settings, is skipped.
"""

import hashlib
import json
import math
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STAMPS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "diorama" / "tidy"
LARGEST_BATCH = 48
# Several programs can share a batch, because each one's `main` is given one of these names.
MAINS = [f"main{index}" for index in range(LARGEST_BATCH)]
MAINS_MUST_NOT_THROW = json.dumps(
    {
        "InheritParentConfig": True,
        "CheckOptions": {"bugprone-exception-escape.FunctionsThatShouldNotThrow": ",".join(MAINS)},
    }
)
# Built, and so checked, only where CMake finds a library that the engine does not need.
OPTIONAL = {ROOT / "bench" / "mover_jolt.cpp"}
PRECOMPILED_HEADER = r"""( -Xclang)? -include(-pch)?( -Xclang)? ("[^"]*|\S*)cmake_pch\.hxx(\.pch)?"?"""

Flags = tuple[str, ...]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def sources_of(compiled: Path) -> list[Path]:
    """The build compiles most sources through a file that includes several."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'^#include "(.+)"', compiled.read_text(), re.MULTILINE)]


def compile_flags(build: str, *more: str) -> dict[Path, Flags]:
    """Without warnings, which are the build's to give: here, one file's names would seem to shadow another's."""
    entries = json.loads((ROOT / build / "compile_commands.json").read_text())
    flags = {}
    for entry in entries:
        # Clang cannot read GCC's precompiled header, which would also hide a missing include.
        command = re.sub(PRECOMPILED_HEADER, "", entry["command"])
        words = shlex.split(command.replace(" -isystem ", " -isystem"))
        kept = [word for word in words[1 : words.index("-o")] if not word.startswith(("-W", "-O", "--param", "-fpch"))]
        for source in sources_of(Path(entry["file"])):
            flags[source.resolve()] = (*kept, *more, "-w")
    return flags


def web_flags() -> dict[Path, Flags]:
    sysroot = Path(run(ROOT / "tools" / "with-web-toolchain", "em-config", "CACHE").stdout.strip()) / "sysroot"
    headers = (f"-isystem{sysroot}/include/{folder}" for folder in ("c++/v1", "compat"))
    return compile_flags("build-web", "--target=wasm32-unknown-emscripten", f"--sysroot={sysroot}", *headers)


def is_for_web(source: Path) -> bool:
    parts = source.relative_to(ROOT).parts
    return "web" in parts or parts[:2] == ("src", "browser")


def with_headers(source: Path) -> set[Path]:
    found = {source}
    waiting = [source]
    while waiting:
        for name in re.findall(r'^#include "(.+)"', waiting.pop().read_text(), re.MULTILINE):
            for header in (ROOT / "src" / name, ROOT / "include" / name, ROOT / "tests" / name, source.parent / name):
                if header.is_file() and header not in found:
                    found.add(header)
                    waiting.append(header)
    return found


def stamp_of(source: Path) -> Path:
    digest = hashlib.sha256()
    for path in [ROOT / ".clang-tidy", Path(__file__), *sorted(with_headers(source))]:
        digest.update(path.read_bytes())
    return STAMPS / digest.hexdigest()


@contextmanager
def unified(sources: list[Path]) -> Iterator[str]:
    # By this name, the static analyser knows to look into the included sources.
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource", suffix=".cpp", dir=ROOT / "build") as file:
        for source, name in zip(sources, MAINS):
            file.write(f"#undef main\n#define main {name}\n")
            file.write(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n')
        file.flush()
        yield file.name


def clashing(sources: list[Path], flags: Flags) -> list[Path]:
    """Those whose private names clash with an earlier one's."""
    if len(sources) == 1:
        return []
    with unified(sources) as file:
        result = run("clang++-19", "-fsyntax-only", "-ferror-limit=0", *flags, file)
    if result.returncode == 0:
        return []
    named = {(ROOT / path).resolve() for path in re.findall(r"^(\S+\.cpp):\d+:\d+: error", result.stdout, re.MULTILINE)}
    return [source for source in sources[1:] if source in named] or sources[len(sources) // 2 :]


def check(sources: list[Path], flags: Flags) -> bool:
    later: list[Path] = []
    while clashes := clashing(sources, flags):
        later += clashes
        sources = [source for source in sources if source not in clashes]

    # The analyser spends minutes inside GoogleTest's macros, and finds nothing there.
    checks = ["--checks=-clang-analyzer-*"] if ROOT / "tests" in sources[0].parents else []
    stamps = [stamp_of(source) for source in sources]
    with unified(sources) as file:
        result = run("clang-tidy-19", "--quiet", f"--config={MAINS_MUST_NOT_THROW}", *checks, file, "--", *flags)
    blamed = {(ROOT / path).resolve() for path in re.findall(r"^(\S+):\d+:\d+: error", result.stdout, re.MULTILINE)}
    # A fault in a header, or one that stops the compiler, clears none of them.
    is_local = bool(blamed) and blamed <= set(sources) and "clang-diagnostic-error" not in result.stdout
    for source, stamp in zip(sources, stamps):
        if result.returncode == 0 or (is_local and source not in blamed):
            stamp.touch()
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return (not later or check(later, flags)) and result.returncode == 0


def batches_of(sources: list[Path]) -> list[list[Path]]:
    """Of about equal size, each from one of the top folders and for one platform."""
    batches = []
    for _, group in groupby(
        sorted(sources, key=is_for_web), lambda it: (it.relative_to(ROOT).parts[0], is_for_web(it))
    ):
        members = list(group)
        size = math.ceil(len(members) / math.ceil(len(members) / LARGEST_BATCH))
        batches += [members[start : start + size] for start in range(0, len(members), size)]
    return batches


def main() -> int:
    STAMPS.mkdir(parents=True, exist_ok=True)
    flags_of = web_flags() | compile_flags("build")
    unchecked = []
    for source in sorted(Path(name).resolve() for name in sys.argv[1:]):
        if source in OPTIONAL and source not in flags_of:
            continue
        if source not in flags_of:
            print(f"{source}: error: no target builds this file")
            return 1
        if not stamp_of(source).exists():
            unchecked.append(source)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        # Targets differ only in the folders and definitions that they add, so a batch can have those of all its own.
        jobs = [
            pool.submit(check, batch, tuple(dict.fromkeys(flag for source in batch for flag in flags_of[source])))
            # Tests and benchmarks take longest: started first, they leave no core idle at the end.
            for batch in sorted(batches_of(unchecked), key=lambda batch: batch[0].is_relative_to(ROOT / "src"))
        ]
    return 0 if all(job.result() for job in jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
