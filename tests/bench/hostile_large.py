"""Files of up to 256 MiB that pass a limit only at their very end. They are too slow for tests."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from hostile import WORK_LIMIT, Attack

MOST_VERTICES = 10_000_000


def graphs() -> Iterator[tuple[str, str, str]]:
    def edges(count: int, weight: str, last: str) -> str:
        return '"edges": [' + f"[1,2,{weight}]," * count + f"[1,2,{last}]]"

    yield "31 million values", edges(7_800_000, "3", "3"), "30,000,000 values"
    yield "1e999 after 7 million long decimals", edges(
        7_000_000, "3.141592653589793238462", "1e999"), "1e100"
    yield "7 million roots", edges(7_000_000, '"sqrt(2)"', "1"), WORK_LIMIT
    nodes = "".join(f'"{i}":[1,2],' for i in range(7_000_000))
    yield "1e999 after 7 million nodes", '"nodes": {' + nodes + '"z":[1,1e999]}', "1e100"


def meshes() -> Iterator[tuple[str, str, str]]:
    yield "10 million vertices and one, in OBJ", (
        "v 1e-300 1e-300 1e-300\n" * (MOST_VERTICES + 1)), WORK_LIMIT
    yield "too many corners, after 10 million vertices", (
        "v 1.25 2.25 3.25\n" * MOST_VERTICES + "f 1 2 3\n" * 10_000_001), WORK_LIMIT


def zipped(files: Iterable[bytes], extension: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for i, content in enumerate(files):
            archive.writestr(f"s{i}.{extension}", content)
    return buffer.getvalue()


def downloads() -> Iterator[tuple[str, bytes, str]]:
    sheet = "".join(f"é{i % 1000}\n" for i in range(300_000)).encode()
    yield "zips in a zip that unpack to 700 MB", zipped(
        [zipped([sheet] * 10, "txt")] * 40, "zip"), "512 MiB"
    yield "130,000 zips of two sheets each", zipped(
        [zipped([b"x"] * 2, "txt")] * 130_000, "zip"), "limit of 250,000"


def large_attacks(folder: Path) -> Iterator[Attack]:
    path = folder / "large.json"
    for title, members, cause in graphs():
        path.write_text('{"kind": "astar-trace", "start": 1, ' + members + "}")
        yield Attack(title, ["solve", path], cause)

    path.write_text(json.dumps({"kind": "dcel-link", "mesh": {"file": "large.obj"}, "link": 1}))
    for title, text, cause in meshes():
        (folder / "large.obj").write_text(text)
        yield Attack(title, ["solve", path], cause)

    path.write_text(json.dumps(
        {"kind": "assignment", "problems": [{"id": "p1", "generate": {"kind": "fractal-dim"}}]}))
    for title, content, cause in downloads():
        (folder / "large.zip").write_bytes(content)
        yield Attack(title, ["grade", path, folder / "large.zip", "--out", folder / "marks"], cause)
