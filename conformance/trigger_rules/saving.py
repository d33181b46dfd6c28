"""Writing a user's file so that it is never seen, or left, half written."""

import os
from pathlib import Path

from .errors import UserError


def save(path: Path, content: bytes) -> None:
    """Replaces the file in one step. It keeps its permissions, and a link to it stays a link."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".trigger-rules-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
