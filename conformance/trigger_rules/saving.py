"""Writing a user's file so that it is never seen, or left, half written."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .errors import UserError

_MOST_LINKS = 40  # as many as Linux follows


def save(path: Path, content: bytes) -> None:
    """Replaces the file in one step. It keeps its permissions, and a link to it stays a link."""
    with _writing(path):
        if (descriptor := _descriptor(path)) is not None:
            # Opened anew by its name, the file that the shell redirected it to would be emptied.
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        elif path.exists() and not path.is_file():
            # A device or a pipe must be written to and not replaced.
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)


def refuse_to_replace(output: str | Path, inputs: Iterable[str | Path]) -> None:
    """Raises `UserError` if the output is one of the inputs, under whatever name."""
    # Unlike the system, `realpath` gets past `missing/..`, and `save` writes where it leads.
    target = os.path.realpath(output)
    for file in inputs if os.path.isfile(target) else ():  # noqa: PTH113 (Path.is_file raises for some names)
        if os.path.isfile(file) and Path(target).samefile(file):  # noqa: PTH113
            raise UserError(f"{output}: this is the input {file}, and would be overwritten; choose another name")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading, changing and saving a file that other runs may be changing too."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with _writing(path):
                # The lock is on the folder, since saving puts another file in this one's place.
                folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None


def _descriptor(path: Path) -> int | None:
    """The open file of this process that a name such as /dev/stdout stands for."""
    for _ in range(_MOST_LINKS):
        if os.path.realpath(path.parent) == os.path.realpath("/dev/fd") and path.exists() and path.name.isdecimal():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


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
