"""A joined script does what its modules would do, or the build says why it cannot."""

import subprocess

import pytest

from fractal_gallery import GalleryError
from fractal_gallery.site.pages.scripts import Joiner
from fractal_gallery.site.theme import Theme
from tests.support import require

LIBRARY = """\
console.log("library");
export const a = 1, $b = 2;
export async function* values() { yield await 3; }
export class Box { async open() { await 0; } }
  export function *indented() {}
"""


def joined(small, main):
    small.write("../templates/package.json", '{"type": "module"}')
    small.write("../templates/scripts/library.js", LIBRARY)
    small.write("../templates/scripts/ours.js", main)
    return Joiner(Theme(small.source)).script("scripts/ours.js")


def printed(path):
    return subprocess.run([require("node"), path], capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    "main",
    [
        'import { a as one, $b, } from "./library.js"; console.log(one, $b);',
        'import * as all from "./library.js"; console.log(Object.keys(all).sort());',
        "console.log(a)\n  import {\n  a, // one\n} from './library.js'",
        'import "./library.js";',
        'import { a } from "./library.js"; const modules = a; console.log(modules);',
        "console.log(`*\n  * 별\n\n// a\n/* b */\nexport const c\n${`\n  d` /* e */}\n  `);",
        'console.log(`\nimport { a } from "./nowhere.js";\n`);',
        'console.log("a\\\n   b", "/** @type {c} */", /[/*`]/.source, "</script>");',
        "function f() { return /*\n*/ 1 }\nconsole.log(f(), typeof/**/f, 1 +/**/+1); // end",
        "let a = 2; console.log(a + +a, a - -1, a++ + a, a < !--a, a ? .5 : 1, a / /b/.lastIndex);",
        "class A { #a = 1; #one = 2; #two = 3; f() { return [`${this.#a} ${this.#two}`,\n"
        "this.#one, #one in this, '#one'] } } console.log(new A().f());",
        "#!/usr/bin/env node\nconsole.log(1);",
    ],
)
def test_a_joined_script_prints_what_its_modules_print(small, main):
    text = joined(small, main)
    assert printed(small.write("../joined.cjs", text)) == printed(
        small.folder / "templates/scripts/ours.js"
    )
    assert "</script" not in text


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("export let count = 0;", 'Write "export const name"'),
        ("export var count;", 'Write "export const name"'),
        ("export const { x } = {};", 'Write "export const name"'),
        ("export default function f() {}", 'Write "export const name"'),
        ("const x = 1; export { x };", 'Write "export const name"'),
        ('export * from "./library.js";', 'Write "export const name"'),
        ("if (true) { await 1; }", "into an async function"),
        ("for await (const x of []);", "into an async function"),
        ("console.log(import.meta.url);", "document.currentScript"),
        ('import("./library.js");', "Import it at the top"),
        ("import(`./${name}.js`);", "Import it at the top"),
        ("const = 1;", "not valid JavaScript"),
        ("f(1, 2;", "not valid JavaScript"),
        ('import { a } from "https://example.com/a.js";', "Give the path"),
        ('import { a } from "./ours.js";', "Move what both need"),
        ('import "../styles/base.css";', "Import a script"),
        ('import { a } from "./nowhere.js";', "There is no scripts/nowhere.js"),
        ('import { b } from "./library.js";', 'no export "b". Did you mean "$b"?'),
        ('import s from "../strings/site.json"; s.copyed;', 'Did you mean "copied"?'),
        ('import { copy } from "../strings/site.json";', "Write: import name from"),
    ],
)
def test_what_cannot_be_joined_is_refused_at_its_line(small, line, remedy):
    with pytest.raises(GalleryError) as raised:
        joined(small, f"// First\n{line}\n")
    [complaint] = raised.value.complaints
    assert (complaint.path.name, complaint.where) == ("ours.js", 2)
    assert remedy in complaint.message


def test_a_script_may_import_data(small):
    main = 'import data from "./data.json" with { type: "json" };'
    small.write("../templates/scripts/data.json", '{"a": [1, "별"]}')
    assert 'const data={"a":[1,"별"]};' in joined(small, main)
    small.write("../templates/scripts/data.json", '{\n"a": }')
    with pytest.raises(GalleryError, match=r"data\.json:2: Not valid JSON"):
        joined(small, main)


def test_a_script_carries_the_strings_that_it_can_reach(small):
    start = 'import words from "../strings/site.json" with { type: "json" };'
    assert "Copied" not in joined(small, f"{start} words.solved;")
    assert "Copied" in joined(small, f"{start} words.copied;")
    assert "Copied" in joined(small, f"{start} const {{ copied }} = words;")
