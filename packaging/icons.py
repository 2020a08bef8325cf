"""Renders the app's icon in each system's format. Windows' and macOS's are both a table of PNG pictures."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from common import WORK
from quantumarcade.assets import resource

SVG = resource("icons/app.svg")
ICO, ICNS = WORK / "app.ico", WORK / "app.icns"


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    pictures = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    table, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in sides.items()))


def write_icons() -> None:
    WORK.mkdir(exist_ok=True)
    ICO.write_bytes(ico())
    ICNS.write_bytes(icns())
