"""Python runs this as it starts, if its folder is on PYTHONPATH. Each zip holds what it did."""

import sys
from os.path import basename


def leave_zips_uncompressed() -> None:
    """SAM zips NumPy for every deploy, even when the bucket has it already."""
    import zlib

    zlib.Z_DEFAULT_COMPRESSION = zlib.Z_NO_COMPRESSION  # type: ignore[misc]


def unpack_each_zip_once() -> None:
    """ministack unpacks the layers anew for each function that starts."""
    from pathlib import Path
    from tempfile import mkdtemp
    from threading import Lock
    from zipfile import ZipFile

    unpack, lock = ZipFile.extractall, Lock()
    folders: dict[frozenset[tuple[str, int]], str] = {}

    def link(archive: ZipFile, target: str) -> None:
        contents = frozenset((one.filename, one.CRC) for one in archive.infolist())
        with lock:
            if contents not in folders:
                unpack(archive, folders.setdefault(contents, mkdtemp()))
        for entry in Path(folders[contents]).iterdir():
            Path(target, entry.name).symlink_to(entry)

    ZipFile.extractall = link  # type: ignore[assignment]


program = [*map(basename, sys.orig_argv[1:2])]
if program == ["sam"] and "deploy" in sys.orig_argv:
    leave_zips_uncompressed()
elif program == ["ministack"]:
    unpack_each_zip_once()
