"""The ways in which people write the code of a branch or a short circuit. `params["mode"]` picks the path taken."""

import json
import textwrap

MODES = 3
GATES = [
    *("return True", "return False", "return []", "pass", 'return params["mode"]', 'return params["mode"] != 1'),
    'if params["mode"]:\n    return True',
]

# Each is what stands at the top of the file, and the callable's body. A, B and C are values that it may return.
PLAIN = [
    ("", "return {A}"),
    ("", 'if params["mode"] == 0:\n    return {A}\nelif params["mode"] == 1:\n    return {B}\nreturn {C}'),
    ("", 'if params["mode"]:\n    return {A}\nelse:\n    return {B}'),
    ("", 'return {A} if params["mode"] else {B}'),
    ("", 'if params["mode"] == 1:\n    return {A}'),
    ("", 'if params["mode"] == 1:\n    return\nreturn {A}'),
    ("", 'choice = {A}\nif params["mode"]:\n    choice = {B}\nreturn choice'),
    ("", 'try:\n    1 / params["mode"]\n    return {A}\nexcept ZeroDivisionError:\n    return {B}'),
    ("", 'for number in range(params["mode"]):\n    if number:\n        return {A}'),
    ("", 'match params["mode"]:\n    case 0:\n        return {A}\n    case 1:\n        return {B}'),
    ("", 'return {{0: {A}, 1: {B}}}.get(params["mode"])'),
    ("", 'return [{A}, {B}, {C}][params["mode"]]'),
    ("", "return random.choice([{A}, {B}])"),
    (
        "",
        'chosen = []\nif params["mode"]:\n    chosen.append({one})\n'
        'if params["mode"] > 1:\n    chosen += [{other}]\nreturn chosen',
    ),
    ("{NAME}_A = {A}\n{NAME}_B = {B}", 'return {NAME}_A if params["mode"] else {NAME}_B'),
    ("{NAME} = {A}\n{NAME} = {B}", "return {NAME}"),
    ("{NAME} = {{0: {A}, 1: {B}, 2: {C}}}", 'return {NAME}[params["mode"]]'),
    ("def {NAME}(mode):\n    if mode:\n        return {A}\n    return {B}", 'return {NAME}(params["mode"])'),
]
OBSCURE = [
    ("", 'return params["mode"] and {A} or {B}'),
    ("", 'try:\n    return {A}\nfinally:\n    if params["mode"]:\n        return {B}'),
    ("", 'chosen = [{one}]\nsame = chosen\nif params["mode"]:\n    same.append({other})\nreturn chosen'),
    ("", 'return [name for name in [{one}, {other}][: params["mode"]]]'),
    ("", 'return json.loads({as_json})[params["mode"]]'),
    ("", 'return f"{{{one}[:-1]}}" + {one}[-1]'),
    (
        "",
        "choice = {A}\ndef change():\n    nonlocal choice\n"
        '    choice = {B}\nif params["mode"]:\n    change()\nreturn choice',
    ),
    ("{NAME} = [{one}]", 'if params["mode"]:\n    {NAME}.append({other})\nreturn {NAME}'),
    (
        "{NAME} = {A}\ndef set_{NAME}():\n    global {NAME}\n    {NAME} = {B}",
        'if params["mode"]:\n    set_{NAME}()\nreturn {NAME}',
    ),
    ("class {NAME}:\n    first = {A}\n    second = {B}", 'return {NAME}.first if params["mode"] else {NAME}.second'),
]
# A wrong id that the code does not show. It is a failure like any other, which the what-if has to name.
HIDDEN_WRONG_ID = "return f\"arm_{params['mode']}\""


def branch(random, name, arms, others, wrong_ids):
    """Definitions, and a body. `arms` has the first tasks of each child, and `others` more ids that the DAG has."""
    ids = [id_ for arm in arms for id_ in arm]
    form = random.choice(PLAIN + OBSCURE)
    odd_ids = [*others, *(wrong_ids if form in PLAIN else [])] or ids

    def value():
        arm, several = random.choice(arms), random.sample(ids, random.randint(1, len(ids)))
        values = [arm[0] if len(arm) == 1 else arm, several, None, [], random.choice(odd_ids)]
        return random.choices(values, [12, 3, 1, 1, 3])[0]

    values = [value(), value(), value()]
    words = dict(zip("ABC", map(repr, values), strict=True))
    words.update(one=repr(ids[0]), other=repr(ids[-1]), as_json=repr(json.dumps(values)), NAME=name.upper())
    definition, body = (text.format(**words) for text in form)
    return [definition] if definition else [], body


def wrapped(random, name, body, arms):
    """A definition, and an expression for a callable that stands between the operator and the body."""
    function = f"def do_{name}(params=None, ti=None, extra=None):\n{textwrap.indent(body, '    ')}"
    overruling = (
        f"def overrule_{name}(function):\n    @functools.wraps(function)\n    def wrapper(params=None, ti=None):\n"
        f'        chosen = function(params, ti)\n        return {arms[-1]} if params["mode"] else chosen\n'
        "    return wrapper"
    )
    return random.choice(
        [
            (function, f"lambda params, ti: do_{name}(params, ti)"),
            (function, f"functools.partial(do_{name}, extra=1)"),
            (f"{overruling}\n\n@overrule_{name}\n{function}", f"do_{name}"),
        ]
    )
