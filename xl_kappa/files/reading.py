"""Picks the sheets that a request means, and the steps that read them."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files import raters
from xl_kappa.files.columns import could_be_marks
from xl_kappa.files.criteria import Criterion, Reading
from xl_kappa.files.headers import names_items
from xl_kappa.files.items import id_key
from xl_kappa.files.records import NO_ROWS, Records
from xl_kappa.files.request import Request
from xl_kappa.files.sheets import File, Sheet, find_sheet, open_file
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.places import column_letters, parse_address
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.values import is_word, read_cell
from xl_kappa.text import Text

# The top, left, height and width of some cells.
_Area = tuple[int, int, int, int]

_LARGEST_UNNAMED_TABLE = 60

_ONE_PER_RATER = Text(
    "With several files or sheets each is one rater: give as many --sheet and --raters names as "
    "there are, and no --markers."
)
NOT_TOGETHER = Text("{one} does not go with {other}. Leave one out.")
WHICH_COLUMNS = Text(
    "Which columns of {where} hold the ratings? Name them with --raters or --long."
)
WHICH_SHEET = Text(
    "Which sheet of {path} ({sheets}) holds the ratings? Give --sheet one, or one for each rater."
)


class Chosen(NamedTuple):
    """The rows that a request means."""

    lists: list[Records]
    # With the raters' columns filled in, if they went without saying.
    request: Request
    # With a file or a sheet per rater, their names.
    raters: Sequence[str] = ()


def open_files(request: Request) -> list[File]:
    _refuse_conflicts(request)
    return list(map(open_file, request.paths))


def chooses_no_cells(request: Request) -> bool:
    """Whether a file is to be taken as a whole, as a grading workbook is."""
    return not (request.sheets or request.long or request.area or _names_columns(request))


def read(files: Sequence[File], request: Request) -> Reading:
    chosen = choose(files, request)
    if isinstance(chosen, Reading):
        return chosen
    if chosen.raters:
        return raters.by_list(chosen.lists, chosen.raters, chosen.request)
    if request.long:
        return raters.by_column(chosen.lists, chosen.request)
    return raters.by_header(chosen.lists[0], chosen.request)


def choose(files: Sequence[File], request: Request) -> Chosen | Reading:
    """The rows that the request means. A table of counts has none, so it is read at once."""
    if _raters_are_sheets(files, request):
        request = request._replace(sheets=request.raters)
    sheets = _sheets(files, request)
    if len(sheets) > 1 and not request.long:
        return _list_per_rater(files, sheets, request)
    if not (request.raters or request.long):
        return _unaided(sheets[0], request)
    request = _with_reference_as_rater(request)
    return Chosen([_records(sheet, request, _given_columns(request)) for sheet in sheets], request)


def _raters_are_sheets(files: Sequence[File], request: Request) -> bool:
    if len(files) != 1 or request.sheets or request.long or not request.raters:
        return False
    return all(find_sheet(files[0], rater) for rater in request.raters)


def _list_per_rater(files: Sequence[File], sheets: Sequence[Sheet], request: Request) -> Chosen:
    if request.raters:
        names = request.raters
    elif len(files) > 1:
        names = [sheet.path.stem for sheet in sheets]
    else:
        names = [sheet.name.strip() for sheet in sheets]
    if len(names) != len(sheets) or request.markers:
        raise KappaError(_ONE_PER_RATER)
    wanted = [*request.criteria, *request.ids]
    return Chosen([_records(sheet, request, wanted) for sheet in sheets], request, names)


def _with_reference_as_rater(request: Request) -> Request:
    if not (request.raters and request.reference) or request.markers:
        return request
    if id_key(request.reference) in map(id_key, request.raters):
        return request
    return request._replace(raters=[*request.raters, request.reference])


def first_records(request: Request) -> Records:
    """The first sheet that a request means, to show its columns."""
    request = request._replace(sheets=request.sheets[:1], where=())
    (sheet,) = _sheets([open_file(request.paths[0])], request)
    with suppress(KappaError):
        return _records(sheet, request, ())
    return _records(sheet, request._replace(has_header=False), ())


def _refuse_conflicts(request: Request) -> None:
    if request.markers and request.long:
        raise KappaError(NOT_TOGETHER(one="--markers", other="--long"))
    if request.by_row and request.long:
        raise KappaError(NOT_TOGETHER(one="--by-row", other="--long"))
    if request.by_row and request.ids:
        raise KappaError(NOT_TOGETHER(one="--by-row", other="--id"))
    if request.markers and len(request.markers) != len(request.raters):
        raise KappaError(
            Text(
                "Give --raters the columns of marks, and --markers a column of names for each, in "
                "one order."
            )
        )
    is_one_list = len(request.paths) == 1 and len(request.sheets) < 2 and not request.long
    if request.keep and request.raters and is_one_list and not request.ids:
        raise KappaError(
            Text("--keep needs to know which rows are one item. Name their column with --id.")
        )


def _given_columns(request: Request) -> list[str]:
    """The columns that the user gave. The criteria of joined headers are only parts of them."""
    if request.long:
        return [*request.long, *request.criteria, *request.ids]
    return [*request.raters, *request.markers]


def _names_columns(request: Request) -> bool:
    return any((request.raters, request.ids, request.where, request.transpose, request.criteria))


def _area(request: Request) -> _Area | None:
    area = parse_address(request.area) if request.area else None
    if request.area is not None and not area:
        raise KappaError(
            Text(
                '"{value}" is not a range. Write it as in --range A3:H11, and the sheet with '
                "--sheet.",
                value=request.area,
            )
        )
    return area


def _records(sheet: Sheet, request: Request, wanted: Sequence[str]) -> Records:
    if area := _area(request):
        sheet = sheet.cropped(*area)
    return Records.of(sheet.transposed() if request.transpose else sheet, request, wanted)


def _sheets(files: Sequence[File], request: Request) -> list[Sheet]:
    names: Sequence[str | None] = request.sheets or [None]
    count = max(len(files), len(names))
    if not {len(files), len(names)} <= {1, count}:
        raise KappaError(_ONE_PER_RATER)
    wanted = request.criteria if count > 1 and not request.long else _given_columns(request)
    sheets = [
        _sheet(files[index % len(files)], names[index % len(names)], request, wanted)
        for index in range(count)
    ]
    if len({(sheet.path.resolve(), sheet.name) for sheet in sheets}) < count:
        raise KappaError(Text("The same sheet is given twice. Give one for each rater."))
    return sheets


def _sheet(file: File, name: str | None, request: Request, columns: Sequence[str]) -> Sheet:
    """The sheet that is named, or else the only one with cells, or with these columns."""
    if name is not None:
        exact_name = find_sheet(file, name)
        if exact_name is None:
            raise KappaError(
                Text(
                    '{path} has no sheet "{name}". Its sheets: {sheets}.',
                    name=name,
                    path=file.path,
                    sheets=file.names,
                )
            )
        return file.sheet(exact_name)
    sheets = [sheet for sheet in map(file.sheet, file.visible) if any(sheet.rows)]
    if not sheets:
        raise KappaError(NO_ROWS(where=file.path))
    if len(sheets) == 1:
        return sheets[0]
    fitting = [sheet for sheet in sheets if columns and _has_columns(sheet, request, columns)]
    if len(fitting) != 1:
        names = [sheet.name.strip() for sheet in sheets]
        raise KappaError(WHICH_SHEET(path=file.path.name, sheets=names))
    return fitting[0]


def _has_columns(sheet: Sheet, request: Request, columns: Sequence[str]) -> bool:
    try:
        records = _records(sheet, request, columns)
    except KappaError:
        return False
    return all(map(records.matching, columns))


def _unaided(sheet: Sheet, request: Request) -> Chosen | Reading:
    """Counts in a range or labelled in words, or two bare columns. Anything else is refused."""
    if not (_names_columns(request) or request.code_separator or request.blank):
        if area := _area(request):
            return _counts(sheet, area, request)
        if _is_labelled_table(sheet):
            return _counts(sheet, (0, 0, len(sheet.rows), len(sheet.rows[0])), request)
    question = KappaError(WHICH_COLUMNS(where=sheet.title()))
    if sum(any(cell != "" for cell in column) for column in zip(*sheet.rows[:50], strict=True)) > 2:
        raise question
    records = _records(sheet, request, ())
    used = records.used_columns()
    if _names_columns(request) or not _are_two_raters(records, used):
        raise question
    return Chosen(
        [records], request._replace(raters=[_name_for(records, column) for column in used])
    )


def _name_for(records: Records, column: int) -> str:
    """Its letter, or its header if that letter is itself a header and would find another."""
    letter = records.sheet.letter(column)
    return records.header(column) if records.matching(letter) else letter


def _is_labelled_table(sheet: Sheet) -> bool:
    """Whether words above its columns stand again beside its rows, and it holds numbers."""
    if len(sheet.rows) > _LARGEST_UNNAMED_TABLE:
        return False
    rows = [list(map(read_cell, row)) for row in sheet.rows]
    for top, head in enumerate(rows[:10]):
        body = rows[top + 1 :]
        for left in range(min(len(head), 5)):
            across = set(filter(is_word, head[left + 1 :]))
            down = {row[left] for row in body}
            if len(across & down) > 1 and len(down) <= 2 * len(across) + 2:
                return any(isinstance(key, float) for key in chain(*body))
    return False


def _are_two_raters(records: Records, columns: list[int]) -> bool:
    if len(columns) != 2 or any(names_items(records.header(column)) for column in columns):
        return False
    first, second = ({*map(read_cell, records.sample(column))} for column in columns)
    are_alike = could_be_marks(records, columns[0]) == could_be_marks(records, columns[1])
    if all(isinstance(key, float) for key in first | second):
        # Two rows of two numbers may as well be counts.
        return are_alike and len(records.rows) > 2
    return are_alike and not first.isdisjoint(second)


def _counts(sheet: Sheet, area: _Area, request: Request) -> Reading:
    top, left, height, width = area
    address = f"{column_letters(left)}{top + 1}:{column_letters(left + width - 1)}{top + height}"
    rows = [row[left : left + width] for row in sheet.rows[top : top + height]]
    table = read_table(Block(rows, address, "--range"), request.scale, request.missing)
    source = Text("Read the counts in {where}, {area}.", where=sheet.title(), area=address)
    return Reading(source, [Criterion.of_ratings("", table)])
