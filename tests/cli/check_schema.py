#!/usr/bin/python3
"""Checks `stackwright schema` with a real validator, and against `stackwright validate`.

Usage: check_schema.py PROGRAM
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
HEADER = "stackwright: 1\nname: shop\n"
GIVEN = """variables: {n: {default: 1}}
resources:
  net: {kind: network}
  vm: {kind: server, image: i, flavor: f, networks: [net]}
  it: """
PROGRAM = ""

GOOD_RESOURCES = [
    "{kind: network, mtu: '${var.n + 1400}', admin_state_up: '${true}', tags: '${[]}', x-note: [1]}",
    "{kind: network, mtu: '1400', description: {literal: '${no}'}, tags: one, name: null}",
    "{kind: network, existing: {name: public}, count: 1, region: two}",
    "{kind: network, for_each: [a], enabled: true, depends_on: [net], timeouts: {create: 1m}, protect: true,"
    " keep: false, rolling: 1, create_before_destroy: true, ignore_changes: all, moved_from: old}",
    "{kind: network, adopt: 6ba7b810-9dad-11d1-80b4-00c04fd430c8}",
    "{kind: server, image: {existing: i}, flavor: 2, networks: [net, {network: net, fixed_ip: 10.0.0.5},"
    " {existing: n}], user_data: {packages: [git]}, metadata: {'${var.n}': 1}}",
    "{kind: security_group, rules: [{protocol: 6, port: 22, from: '::/0'}, '${[]}', [{from_group: it}]]}",
    "{kind: provision, hosts: vm, steps: [{upload: {content: a, to: b, mode: 0644}}, {reboot: true}]}",
    "{kind: random, type: integer, min: -5, max: 5, keepers: {any: [thing]}}",
    "{kind: local_file, path: a, content: b, mode: 0600}",
    "{kind: module, source: part.yaml, count: 2, inputs: {size: 1}, protect: true}",
    "{kind: load_balancer, subnet: {existing: s},"
    " listeners: [{protocol: http, port: 80, members: [vm, 10.0.0.9], monitor: TCP}]}",
]

BAD_RESOURCES = [
    "{kind: netwrk}",
    "{mtu: 1400}",
    "[network]",
    "{kind: network, mut: 1400}",
    "{kind: network, mtu: large}",
    "{kind: network, admin_state_up: perhaps}",
    "{kind: network, count: -1}",
    "{kind: network, protect: [true]}",
    "{kind: network, timeouts: {make: 1m}}",
    "{kind: network, existing: public, mtu: 1400}",
    "{kind: subnet, network: net}",
    "{kind: subnet, network: net, cidr: everything}",
    "{kind: subnet, network: {name: net}, cidr: 10.0.0.0/24}",
    "{kind: volume, size: 0}",
    "{kind: server, image: i, networks: []}",
    "{kind: server, image: i, flavor: f, networks: [{netwrk: net}]}",
    "{kind: server, image: i, flavor: f, networks: [], metadata: {a: [b]}}",
    "{kind: security_group, rules: [{direction: sideways, from: 10.0.0.0/8}]}",
    "{kind: provision, hosts: [vm], steps: [{rnu: ls}]}",
    "{kind: random, existing: x}",
    "{kind: module}",
    "{kind: module, source: part.yaml, adopt: x}",
    "{kind: load_balancer, subnet: {existing: s}, listeners: [{protocol: gopher, port: 70}]}",
]

BAD_FILES = [
    "name: shop\n",
    "stackwright: 2\nname: shop\n",
    HEADER + "resource: {}\n",
    HEADER + "resources: {1st: {kind: network}}\n",
    HEADER + "variables: {a: {defualt: 1}}\n",
    HEADER + "environments: {a: {clod: x}}\n",
    HEADER + "outputs: {a: {value: 1, secret: true}}\n",
]


def stack_files() -> Iterator[Path]:
    for folder in ("resources", "tests"):
        for path in sorted((ROOT / folder).rglob("*.yaml")):
            if re.search(r"^stackwright:", path.read_text(encoding="utf-8"), re.MULTILINE):
                yield path


class SchemaTest(unittest.TestCase):
    validator: jsonschema.Draft7Validator

    @classmethod
    def setUpClass(cls) -> None:
        schema = json.loads(subprocess.run([PROGRAM, "schema"], check=True, capture_output=True).stdout)
        jsonschema.Draft7Validator.check_schema(schema)
        cls.validator = jsonschema.Draft7Validator(schema)

    def complaints(self, text: str) -> list[str]:
        # Editors read YAML as JSON would have it: with text for keys and dates.
        document = json.loads(json.dumps(yaml.safe_load(text), default=str))
        return [f"{list(error.path)}: {error.message}" for error in self.validator.iter_errors(document)]

    def both_say(self, valid: bool, text: str) -> None:
        with self.subTest(text), tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "stack.yaml"
            path.write_text(text, encoding="utf-8")
            (path.parent / "part.yaml").write_text("stackwright: 1\nvariables: {size: {default: 1}}\n")
            reply = subprocess.run([PROGRAM, "validate", path], capture_output=True, text=True, check=False)
            self.assertEqual(reply.returncode, 0 if valid else 1, reply.stderr)
            self.assertEqual(not self.complaints(text), valid, self.complaints(text))

    def test_takes_every_stack_in_the_repository(self) -> None:
        paths = list(stack_files())
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path):
                self.assertEqual(self.complaints(path.read_text(encoding="utf-8")), [])

    def test_takes_what_validate_takes(self) -> None:
        for resource in GOOD_RESOURCES:
            self.both_say(True, HEADER + GIVEN + resource)

    def test_refuses_mistakes(self) -> None:
        for text in BAD_FILES + [HEADER + GIVEN + resource for resource in BAD_RESOURCES]:
            self.both_say(False, text)

    def test_takes_an_expression_in_every_field(self) -> None:
        for name, kind in self.validator.schema["definitions"].items():
            fields = kind.get("else", kind).get("properties", {})
            if name.startswith("kind-") and fields:
                resource = {key: "${var.n}" for key in fields if key != "existing"} | {"kind": name[5:]}
                with self.subTest(name):
                    self.assertEqual(self.complaints(HEADER + GIVEN + json.dumps(resource)), [])


if __name__ == "__main__":
    PROGRAM = os.path.abspath(sys.argv.pop(1))
    unittest.main()
