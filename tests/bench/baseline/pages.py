"""A page for each entry and a table for each kind. It checks nothing, and leaves out what is nested deep."""

import re
from pathlib import Path

import mkdocs_gen_files
import yaml
from jinja2 import Environment, FileSystemLoader

HERE = Path(__file__).parent
KINDS = {
    file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in sorted(HERE.glob("data/*.yml"))
}


def slug(name):
    return "-".join(re.findall(r"\w+", name.lower()))


def linked(text):
    text = "\n\n".join(text) if isinstance(text, list) else text
    return re.sub(r"\[\[(\w+)\]\]", r"[\1](../conditions/\1.md)", text)


templates = Environment(loader=FileSystemLoader(HERE), trim_blocks=True)
templates.filters.update(slug=slug, linked=linked)
for kind, entries in KINDS.items():
    with mkdocs_gen_files.open(f"{kind}/index.md", "w") as file:
        file.write(templates.get_template("table.md.j2").render(kind=kind, entries=entries))
    for entry in entries:
        with mkdocs_gen_files.open(f"{kind}/{slug(entry['name'])}.md", "w") as file:
            file.write(templates.get_template("entry.md.j2").render(entry=entry))
