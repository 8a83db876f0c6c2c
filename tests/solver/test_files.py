"""A file that is not text is refused as what it is."""

import gzip
import io
from zipfile import ZipFile

import pytest

from solver.game.rules import InputError
from solver.readers import decode_text


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def picture(brand):
    return b"\0\0\0\x18ftyp" + brand + b"\0\0\0\0mif1" + brand + bytes(40)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"[Content_Types].xml": "", "_rels/.rels": "", "xl/workbook.xml": ""}), "XLSX"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "spreadsheet"),
        (zipped({"words.txt": "cigar"}), "archive .ZIP"),
        (gzip.compress(b"cigar", mtime=0), "archive .GZ"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(3000), "Office"),
        (b"%PDF-1.4\nstream cigar rebut", "document .PDF"),
        (b"{\\rtf1\\ansi cigar rebut}", "document .RTF"),
        (picture(b"heic"), "picture .HEIC"),
        (picture(b"avif"), "picture .AVIF"),
        ("cigar".encode("utf-16"), "UTF-16"),
        ("cigar".encode("utf-16-le"), "UTF-16"),
        ("cigar".encode("utf-16-be"), "UTF-16"),
        ("BMW señor".encode("cp1252"), "not UTF-8 text. Save it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_refusal_names_the_kind_of_file(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_text(data)
