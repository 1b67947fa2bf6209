"""A palette image as a PNG file.

Pillow's writer tries several filters on every row, which takes longer than drawing the picture.
A figure's rows mostly repeat the one above, so one filter serves for all of them.
"""

import struct

import numpy as np
from PIL import Image
from zlib_ng import zlib_ng  # three times as fast as zlib on these, and its files are smaller

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED_COLOUR = 3
_MINUS_ROW_ABOVE = 2


def encode(image: Image.Image, palette: bytes) -> bytes:
    """`palette` is three bytes for each colour. Fewer colours take fewer bits a pixel."""
    bits = next(bits for bits in (2, 4, 8) if len(palette) <= 3 * 2**bits)
    packing = "P" if bits == 8 else f"P;{bits}"
    rows = np.frombuffer(image.tobytes("raw", packing), np.uint8).reshape(image.height, -1)
    filtered = np.empty((image.height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = _MINUS_ROW_ABOVE
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, bits, _INDEXED_COLOUR),
        b"PLTE": palette,
        b"IDAT": zlib_ng.compress(filtered.data, level=2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(kind + data))
    )
