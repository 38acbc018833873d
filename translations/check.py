#!/usr/bin/env python3
"""Checks that each translation file has every string of the source, whole and with its placeholders."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
PLACEHOLDER = re.compile(r"%L?(?:[1-9][0-9]?|n)")
COUNTS = {"%n", "%Ln"}
# Rich text, Markdown, the openings of a template, and a file dialog's filters.
MARKUP = re.compile(
    r"</?(?:a|b|br|code|details|em|i|p|strong|summary|tt)\b[^<>]*>|&[a-z]+;|`|\*\*|[$%]\{|;;|\*\.\w+")
MOST_SHOWN = 30


@dataclass(frozen=True, order=True)
class Message:
    context: str
    source: str
    comment: str
    plural: bool


@dataclass(frozen=True)
class Translation:
    forms: list[str]
    state: str | None


Catalog = dict[Message, Translation]


def read_catalog(path: Path) -> Catalog:
    catalog: Catalog = {}
    for context in ElementTree.parse(path).iter("context"):
        for entry in context.iter("message"):
            message = Message(context.findtext("name", ""), entry.findtext("source", ""),
                              entry.findtext("comment", ""), entry.get("numerus") == "yes")
            text = entry.find("translation")
            if text is None:
                catalog[message] = Translation([], None)
            else:
                forms = [form.text or "" for form in (list(text) if message.plural else [text])]
                catalog[message] = Translation(forms, text.get("type"))
    return catalog


def messages_in_source() -> set[Message]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "stackwright_de.ts"
        run = subprocess.run(["bash", FOLDER / "update", fresh], capture_output=True, text=True)
        # lupdate warns of a string whose context it cannot tell, and such a string is never translated.
        if run.returncode != 0 or run.stderr:
            sys.exit(run.stderr.strip() or "translations/update failed")
        return set(read_catalog(fresh))


def faults_of_form(source: str, form: str, is_singular: bool) -> Iterator[str]:
    wanted, given = set(PLACEHOLDER.findall(source)), set(PLACEHOLDER.findall(form))
    # A singular may spell out its number.
    for placeholder in sorted(wanted - given - (COUNTS if is_singular else set())):
        yield f"lost {placeholder}"
    for placeholder in sorted(given - wanted):
        yield f"invented {placeholder}"
    if sorted(MARKUP.findall(source)) != sorted(MARKUP.findall(form)) or nests(source) != nests(form):
        yield "broken markup"


def nests(text: str) -> bool:
    """Whether each closing tag ends the last one that was opened."""
    opened: list[str] = []
    for slash, name in re.findall(r"<(/?)(?!br)(\w+)", " ".join(MARKUP.findall(text))):
        if not slash:
            opened.append(name)
        elif not opened or opened.pop() != name:
            return False
    return True


def faults_of(message: Message, translation: Translation | None) -> Iterator[str]:
    if translation is None:
        yield "missing"
    elif translation.state is not None:
        yield translation.state
    elif not translation.forms or not all(form.strip() for form in translation.forms):
        yield "empty"
    elif message.plural and len(translation.forms) < 2:
        yield "no plural"
    else:
        for index, form in enumerate(translation.forms):
            yield from faults_of_form(message.source, form, message.plural and index == 0)


def faults_of_file(path: Path, in_source: set[Message]) -> Iterator[str]:
    try:
        catalog = read_catalog(path)
    except (ElementTree.ParseError, OSError) as error:
        yield f"unreadable: {error}"
        return
    is_english = path.stem.endswith("_en")
    wanted = {message for message in in_source if message.plural or not is_english}
    for message in sorted(wanted | set(catalog)):
        faults = faults_of(message, catalog.get(message)) if message in wanted else ["obsolete"]
        for fault in faults:
            yield f"{fault}: {message.source!r} in {message.context}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(FOLDER.glob("*.ts")))
    parser.add_argument("--against", type=Path, help="take the strings from this file, not from the source")
    arguments = parser.parse_args()
    in_source = set(read_catalog(arguments.against)) if arguments.against else messages_in_source()
    failed = False
    for path in arguments.files:
        faults = list(faults_of_file(path, in_source))
        for fault in faults[:MOST_SHOWN]:
            print(f"{path.name}: {fault}")
        if len(faults) > MOST_SHOWN:
            print(f"{path.name}: and {len(faults) - MOST_SHOWN} more")
        failed = failed or bool(faults)
    if failed:
        print("Run translations/update, then finish the files in Qt Linguist. See translations/README.md.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
