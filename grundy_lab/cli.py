"""Read the command line and do what it says."""

import argparse
import errno
import os
import sys
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from gamelib import move_on_grid
from grundy_lab.coins import answers
from grundy_lab.hand_ins import progress, reports
from grundy_lab.hand_ins.piles import say
from grundy_lab.start import lab, lessons

OWN_FOLDER = "my-lessons"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="grundy-lab", description="A course on impartial games.")
    commands = parser.add_subparsers(dest="command", required=True)
    copy = commands.add_parser(
        "lessons",
        help="copy the course into DIR, or update it there, and open JupyterLab",
        epilog="A changed lesson is never replaced. Options after -- go to Jupyter.",
    )
    copy.add_argument("folder", metavar="DIR", nargs="?", default=OWN_FOLDER, type=Path)
    copy.add_argument("--no-open", action="store_true", help="only make the copy")
    copy.add_argument("--no-solutions", action="store_true", help="leave out the solutions")
    copy.add_argument("--lessons", metavar="0-4,7,week1", help="put only these in the hand-out")
    grid = commands.add_parser("grid", help="print who wins Moving on Grid: JOHN or ARYA")
    grid.add_argument("r", metavar="R", type=int)
    grid.add_argument("c", metavar="C", type=int)
    coins = commands.add_parser("coins", help="read T, then T lines of N A B; print 1 or 0 each")
    coins.add_argument("file", metavar="FILE", nargs="?", type=Path, help="default: standard input")
    scores = commands.add_parser("progress", help="show which exercises are done, from saved files")
    scores.add_argument("paths", metavar="PATH", nargs="*", help="a folder, notebook or zip")
    scores.add_argument(
        "--by-folder", action="store_true", help="count each folder's notebooks as one student's"
    )
    scores.add_argument("--canvas", action="store_true", help="the files were named by Canvas")
    scores.add_argument("--csv", action="store_true", help="a line for each exercise, in UTF-8")
    return parser


def _show_progress(patterns: list[str], as_csv: bool, by_folder: bool, canvas: bool) -> None:
    paths = []
    for pattern in patterns:  # on Windows the shell leaves * for the program to expand
        paths += [pattern] if Path(pattern).exists() else sorted(glob(pattern)) or [pattern]
    if paths:
        students = progress.read_class(paths, by_folder, canvas)
    else:
        students = {OWN_FOLDER: progress.read_own(Path(OWN_FOLDER))}
    if as_csv:
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        _print_lines(reports.as_csv(students))
        for flag in reports.seed_flags(students):
            say(flag)
    elif not paths:
        _print_lines(reports.for_one(students[OWN_FOLDER]))
    elif len(students) == 1:
        _print_lines(reports.for_an_only_row(*students.popitem()))
    else:
        _print_lines(reports.for_many(students))


def _print_lines(lines: Iterable[object]) -> None:
    """Print, and stop quietly if the reader, such as `head`, has all that it wants."""
    try:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the second
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> int:
    """Run the command, and return its exit status."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    sys.set_int_max_str_digits(0)  # both puzzles answer for numbers of any length
    ours, jupyters = sys.argv[1:], []
    if ours[:1] == ["lessons"] and "--" in ours:
        ours, jupyters = ours[: ours.index("--")], ours[ours.index("--") + 1 :]
    args = _parser().parse_args(ours)
    try:
        if args.command == "grid":
            _print_lines([move_on_grid(args.r, args.c)])
        elif args.command == "coins":
            data = args.file.read_bytes() if args.file else sys.stdin.buffer.read()
            _print_lines(answers(data.decode("utf-8-sig", errors="replace")))
        elif args.command == "progress":
            _show_progress(args.paths, args.csv, args.by_folder, args.canvas)
        else:
            lessons.copy_course(args.folder, not args.no_solutions, args.lessons)
            if not args.no_open:
                _print_lines([reports.next_step(progress.read_own(args.folder))])
                lab.open_lab(args.folder, jupyters)
    except (ValueError, OSError) as error:
        print(f"grundy-lab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
