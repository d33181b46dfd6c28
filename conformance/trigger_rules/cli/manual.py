"""`trigger-rules manual`."""

from pathlib import Path

import click

from ..errors import UserError
from ..tables.manual import BANNERS, FOLDERS, PATTERNS, manual_pages
from ..tables.regions import fill_regions
from .docs import check_option, update
from .options import force_option


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--records",
    multiple=True,
    type=click.Path(path_type=Path, exists=True),
    help="Another engine's NAME.known.yaml for the matrix, or a folder of them.",
)
@check_option
@force_option
def manual(folder: Path, records: tuple[Path, ...], check: bool, force: bool) -> None:
    """Write the specification, a page for each rule and graph topic, and the matrix of engines with its DAG files.

    The recipes, the quick reference and the glossary come with them. The marked regions of the other pages in
    FOLDER are filled too.
    """
    wanted = {folder / path: text.encode() for path, text in manual_pages(records).items()}
    stale: dict[Path, bytes | None] = {}
    try:
        present = {file: file.read_bytes() for pattern in PATTERNS for file in sorted(folder.glob(pattern))}
        for file, content in present.items():
            if content.startswith(BANNERS[file.suffix].encode()):
                # Git may have checked the page out with CRLF.
                if content.replace(b"\r\n", b"\n") != wanted.get(file):
                    stale[file] = wanted.get(file)
            elif file in wanted and file.suffix == ".py":
                stale[file] = wanted[file]  # `update` refuses this without --force
            elif file in wanted:
                raise UserError(f"{file}: this file was not generated, and would be lost; move it first")
            elif file.suffix == ".md" and (page := fill_regions(file)).is_stale:
                stale[file] = page.content
        for name in () if check else FOLDERS:
            (folder / name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}") from None
    update(stale | {file: content for file, content in wanted.items() if file not in present}, check, force)
