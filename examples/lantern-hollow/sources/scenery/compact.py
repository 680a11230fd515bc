"""Makes an exported model about a third smaller, by storing its normals and colours in bytes."""

import json
import struct
from pathlib import Path

import numpy as np

BYTE, UNSIGNED_BYTE = 5120, 5121


def compact(path: Path) -> None:
    whole = path.read_bytes()
    (length,) = struct.unpack_from("<I", whole, 12)
    document, binary = json.loads(whole[20 : 20 + length]), whole[28 + length :]
    views = document["bufferViews"]
    blocks = [binary[view["byteOffset"] :][: view["byteLength"]] for view in views]
    attributes = [primitive["attributes"] for mesh in document["meshes"] for primitive in mesh["primitives"]]
    for name in ("NORMAL", "COLOR_0"):
        for index in {each[name] for each in attributes}:
            accessor = document["accessors"][index]
            view = accessor["bufferView"]
            if name == "NORMAL":
                normals = np.frombuffer(blocks[view], "<f4").reshape(-1, 3)
                blocks[view] = np.pad((normals * 127).round(), ((0, 0), (0, 1))).astype("i1").tobytes()
            else:
                blocks[view] = (np.frombuffer(blocks[view], "<u2") / 257).round().astype("u1").tobytes()
            accessor.update(componentType=BYTE if name == "NORMAL" else UNSIGNED_BYTE, normalized=True)
            views[view]["byteStride"] = 4
    binary = b""
    for view, block in zip(views, blocks):
        view.update(byteOffset=len(binary), byteLength=len(block))
        binary += block + bytes(-len(block) % 4)
    document["buffers"][0]["byteLength"] = len(binary)
    for key in ("extensionsUsed", "extensionsRequired"):
        document.setdefault(key, []).append("KHR_mesh_quantization")
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
