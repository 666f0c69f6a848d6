"""Finds misspelt HASTEWORTE_ variables, which would leave a setting at its default in silence."""

import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

_OURS = re.compile(r"(HASTE_?WORTE?_)(.+)")
# Kubernetes sets these for each service whose name begins like ours.
_SERVICE_LINK = re.compile(r"(.*_)?(SERVICE_HOST|SERVICE_PORT(_.+)?|PORT_\d+_(TCP|UDP|SCTP)(_.+)?)")
PREFIX = "HASTEWORTE_"


def is_service_address(value: object) -> bool:
    """Such as the HASTEWORTE_PORT=tcp://10.0.0.1:8000 of Kubernetes."""
    return isinstance(value, str) and value.startswith(("tcp://", "udp://", "sctp://"))


def unknown(known: Collection[str]) -> Iterator[tuple[str, str | None]]:
    """Each variable that nothing reads, and the one that was likely meant."""
    for variable, value in sorted(os.environ.items()):
        match = _OURS.fullmatch(variable.upper())
        if not (match and value) or is_service_address(value) or _SERVICE_LINK.fullmatch(match[2]):
            continue
        prefix, name = match.groups()
        if prefix != PREFIX or name not in known:
            name = name.replace("DB", "DATABASE")
            near = get_close_matches(name, known, cutoff=0.75)
            near += [each for each in known if len(name) > 2 and name in each]
            yield variable, PREFIX + near[0] if near else None
