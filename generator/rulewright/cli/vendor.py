"""How a new project's publishing workflow gets the very Rulewright that made it, which is on no index."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulewright.installed import PACKAGE, own_files


def pinning_files() -> dict[str, bytes]:
    """requirements.txt, naming the address that it was installed from, or else a copy that goes along."""
    installed = distribution("rulewright")
    if address := public_address(json.loads(installed.read_text("direct_url.json") or "{}")):
        return {"requirements.txt": f"rulewright @ {address}\n".encode()}
    wheel = f"vendor/rulewright-{installed.version}-py3-none-any.whl"
    return {"requirements.txt": f"./{wheel}\n".encode(), wheel: _wheel()}


def public_address(origin: dict[str, object]) -> str:
    """`origin` is pip's record. An address with a user name or a query may hold a secret."""
    url, vcs = str(origin.get("url", "")), origin.get("vcs_info")
    parts = urlsplit(url)
    if parts.scheme != "https" or "@" in parts.netloc or parts.query:
        return ""
    return f"{vcs['vcs']}+{url}@{vcs['commit_id']}" if isinstance(vcs, dict) else url


def _wheel() -> bytes:
    installed = distribution("rulewright")
    info = f"rulewright-{installed.version}.dist-info"
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in own_files()}
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    record = [
        f"{name},sha256={urlsafe_b64encode(sha256(content).digest()).decode().rstrip('=')},{len(content)}\n"
        for name, content in files.items()
    ]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
    return archive.getvalue()
