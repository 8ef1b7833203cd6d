"""Repacks Pyodide's standard library to start quickly. It runs in Pyodide, whose bytecode it writes.

Modules that every start imports become bytecode, since compiling them is half of a stock start. Packages
that no calculator can reach are dropped, and the rest stay as source, which is smaller.
"""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What the engine and icepool import. One missing here still works, and is compiled in the browser.
ENGINE_IMPORTS = """
    __future__ bisect dataclasses decimal difflib enum fractions heapq inspect json keyword numbers random
    typing unicodedata encodings.cp437
"""
UNREACHABLE = """
    __phello__ _pyrepl _pyio _pydatetime argparse bdb cProfile cmd compileall configparser ctypes doctest
    email ftplib http imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pyclbr pydoc smtplib socketserver sqlite3 statistics tarfile tomllib trace unittest uuid
    wave wsgiref xml xmlrpc zoneinfo
"""
UNDATED = bytes(12)  # the rest of a .pyc's header; with no source beside it, it is never checked


def slim(archive_path: str) -> bytes:
    for name in ENGINE_IMPORTS.split():
        importlib.import_module(name)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    packed = BytesIO()
    with ZipFile(archive_path) as stock, ZipFile(packed, "w") as slimmed:
        for name in sorted(stock.namelist()):
            path, content = f"{archive_path}/{name}", stock.read(name)
            if path in imported:
                code = compile(content, path, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", MAGIC_NUMBER + UNDATED + marshal.dumps(code)
            elif _is_unreachable(name):
                continue
            slimmed.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _is_unreachable(name: str) -> bool:
    package = name.split("/")[0].removesuffix(".py")
    is_legacy_codec = package == "encodings" and not name.startswith(
        ("encodings/utf", "encodings/ascii", "encodings/latin", "encodings/unicode", "encodings/raw")
    )
    return is_legacy_codec or package in UNREACHABLE.split()
