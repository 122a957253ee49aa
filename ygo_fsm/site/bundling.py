"""The Python that the site's worker runs: this package, and the libraries that it imports."""

import ast
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import ygo_fsm
from ygo_fsm.chart.folders import PARSED, bundled_machines, chart_files, files_in, template_files
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.files.errors import InputError, folded
from ygo_fsm.files.text import read_text
from ygo_fsm.site.packs import Files
from ygo_fsm.site.runtime import Runtime

_PACKAGE = Path(ygo_fsm.__file__).parent
_ROOT = "/engine"
"""Where the worker puts these files."""
_NOT_IN_A_BROWSER = re.compile(
    r"cli/|site/|machines/|debugger/terminal/|debugger/web/server|pytest_plugin"
    r"|bots/(environment|ordering|solo|.*observation|card_|workers)"
)
_LEFT_OUT = ("pygraphviz", "pypdf", "rich")
"""Libraries that only draw, or write to a terminal. They are imported where they are used."""
_COMPILED = ("pydanticcore",)
"""Those with no pure Python form. Of any other, such as PyYAML, the compiled part only makes it faster."""
_UNUSED = re.compile(r"\.\./|.*(\.dist-info|__pycache__)/|pydantic/(v1/|mypy)|chardet/.*\.yaml|.*\.(pyi|pyd|pth|c|h)$")


def own_files(machines: str | Path | None) -> Files:
    """The package whole, as files, since it finds its charts, tables and cards beside its modules."""
    files = {f"ygo_fsm/{name}": data for name, data in _under(_PACKAGE) if not _NOT_IN_A_BROWSER.match(name)}
    folder, bundled = Path(machines or bundled_machines()), bundled_machines()
    charts = {
        "": chart_files(folder),
        "templates/": template_files(folder),
        "rules/": files_in(bundled / "rules"),
        "sources/": files_in(bundled / "sources"),
    }
    paths = {f"ygo_fsm/machines/{inner}{path.name}": path for inner, each in charts.items() for path in each.values()}
    return files | {name: path.read_bytes() for name, path in paths.items()} | _worked_out(paths)


def _worked_out(charts: dict[str, Path]) -> Files:
    """What every visit would otherwise spend its first seconds on."""
    parsed = {}
    for name, path in charts.items():
        with suppress(InputError):  # a broken chart is told of where it is used
            parsed[f"{_ROOT}/{name}"] = pickle.dumps(parse_yaml(read_text(path), f"{_ROOT}/{name}"))
    return {PARSED.relative_to(_PACKAGE.parent).as_posix(): pickle.dumps(parsed)}


def libraries(own: Files) -> list[Distribution]:
    """The installed distributions that these files import, and those that they need in turn."""
    providers = packages_distributions()
    imported = {name for file, source in own.items() if file.endswith(".py") for name in _imports(source)}
    wanted = [each for name in sorted(imported - {"ygo_fsm"}) for each in providers.get(name, ())]
    found: dict[str, Distribution] = {}
    for name in wanted:
        if folded(name) not in (*found, *_LEFT_OUT):
            try:
                found[folded(name)] = library = distribution(name)
            except PackageNotFoundError:  # it is needed only on some other platform
                continue
            wanted += [re.split(r"[^\w.-]", each)[0] for each in library.requires or () if "extra" not in each]
    return list(found.values())


def library_files(library: Distribution, runtime: Runtime) -> Files:
    if folded(library.name) in _COMPILED:
        return _from_wheel(library, runtime)
    paths = [path for path in library.files or () if path.suffix != ".so" and not _UNUSED.match(path.as_posix())]
    return {path.as_posix(): path.read_binary() for path in paths}


def licence_of(library: Distribution) -> str:
    paths = [path for path in library.files or () if re.match(r"LICEN[CS]E|COPYING", path.name)]
    return "\n\n".join([f"== {library.name} {library.version}", *(path.read_text("utf-8") for path in paths)])


def _under(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _from_wheel(library: Distribution, runtime: Runtime) -> Files:
    """From the runtime's folder if the wheel is there; otherwise pip fetches it."""
    pattern = f"{library.name.replace('-', '_')}-{library.version}-*-{runtime.platform}.whl"
    with tempfile.TemporaryDirectory() as scratch:
        wheel = next(runtime.folder.glob(pattern), None) if runtime.folder else None
        with ZipFile(wheel or _download(library, runtime, Path(scratch), pattern)) as archive:
            return {name: archive.read(name) for name in archive.namelist() if not _UNUSED.match(name)}


def _download(library: Distribution, runtime: Runtime, folder: Path, pattern: str) -> Path:
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip") or "pip"]
    target = ["--only-binary=:all:", "--platform", runtime.platform, "--python-version", runtime.python]
    command = [*pip, "download", "--no-deps", *target, "--dest", str(folder), f"{library.name}=={library.version}"]
    try:
        cause = subprocess.run(command, capture_output=True, text=True).stderr.strip().rpartition("\n")[2]
    except OSError:
        cause = "pip is not installed"
    if wheel := next(folder.glob("*.whl"), None):
        return wheel
    raise InputError(
        f"the site needs {pattern}, and pip could not fetch it ({cause}). "
        "Put that wheel in the --pyodide folder, or upgrade pydantic to a release that has one"
    )
