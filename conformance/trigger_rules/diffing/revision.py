"""A git revision's files in a folder of their own. The user's tree and index are never written to."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..errors import UserError


class Checkout(NamedTuple):
    repository: Path
    root: Path

    def twin(self, path: Path) -> Path:
        """Where a path of the working tree is in the revision. One outside the repository stays as it is."""
        whole = path.resolve()
        return self.root / whole.relative_to(self.repository) if whole.is_relative_to(self.repository) else whole

    def import_path(self, path: Path) -> Path:
        """A folder that git does not track, such as a virtual environment, serves both versions."""
        return self.twin(path) if self.twin(path).exists() else path.absolute()

    @contextmanager
    def entered(self) -> Iterator[None]:
        """With the working folder and PYTHONPATH in the revision, so that its own modules are the ones imported."""
        folder, inherited = Path.cwd(), os.environ.get("PYTHONPATH", "")
        entries = [self.import_path(Path(entry)) for entry in inherited.split(os.pathsep) if entry]
        (there := self.twin(folder)).mkdir(parents=True, exist_ok=True)
        try:
            if entries:
                os.environ["PYTHONPATH"] = os.pathsep.join(map(str, entries))
            os.chdir(there)
            yield
        finally:
            os.chdir(folder)
            if entries:
                os.environ["PYTHONPATH"] = inherited


@contextmanager
def checked_out(revision: str, inside: Path) -> Iterator[Checkout]:
    """`inside` is any path in the repository, and need not exist."""
    whole = inside.resolve()
    near = next(one for one in (whole, *whole.parents) if one.is_dir())
    repository = Path(_git(near, f"{inside} is in no git repository", "rev-parse", "--show-toplevel")).resolve()
    unknown = f"git knows no revision `{revision}`; a shallow clone must fetch it first"
    tree = _git(repository, unknown, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    with TemporaryDirectory(prefix="trigger-rules-") as scratch:
        root = Path(scratch).resolve() / "tree" / repository.name
        (root / ".git").mkdir(parents=True)  # marks the project's root, as it does in the working tree
        # An index of our own, since `git archive` leaves out what is marked `export-ignore`.
        for words in (["read-tree", tree], ["checkout-index", "--all", f"--prefix={root}/"]):
            _git(repository, f"cannot copy `{revision}`", *words, GIT_INDEX_FILE=str(Path(scratch, "index")))
        yield Checkout(repository, root)


def _git(folder: Path, failure: str, *words: str, **environment: str) -> str:
    settings = ["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", f"core.hooksPath={os.devnull}"]
    try:
        done = subprocess.run(
            ["git", *settings, *words], cwd=folder, env=os.environ | environment, capture_output=True, check=False
        )
    except FileNotFoundError:
        raise UserError("--base needs git, which is not installed") from None
    if done.returncode:
        raise UserError(f"{failure}\n{os.fsdecode(done.stderr)}".strip())
    return os.fsdecode(done.stdout).removesuffix("\n")
