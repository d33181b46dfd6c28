"""How far an engine agrees with the spec on a set of cases: one cell of a matrix."""


def agreement(cases: int, *, differing: int, unsupported: int, errors: int = 0) -> str:
    """Only an engine that answered every case as the spec does simply `agrees`."""
    if unsupported == cases:
        return "unsupported"
    agreeing = cases - differing - unsupported - errors
    if agreeing == cases:
        return "agrees"
    parts = [
        (differing, "differs", "differ"),
        (errors, "error", "errors"),
        (unsupported, "unsupported", "unsupported"),
        (agreeing if unsupported else 0, "agrees", "agree"),
    ]
    return ", ".join(f"{number:,} {one if number == 1 else many}" for number, one, many in parts if number)
