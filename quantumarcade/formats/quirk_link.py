"""Finds the JSON in a Quirk link."""

import json
import re
from urllib.parse import unquote

from quantumarcade.documents import JsonObject, Warn, parse_object
from quantumarcade.errors import BadInput
from quantumarcade.text import message


def read_link(link: str, warn: Warn) -> JsonObject:
    """Links in the wild are raw or encoded, sometimes twice, and a mail may have wrapped or cut them."""
    link = re.sub(r"\n\s*", "", link.strip())
    for _ in range(3):
        if start := re.search(r"(?:^|[#&?])circuit=([^&]*)", link):
            break
        link = unquote(link)
    else:
        raise BadInput(message("This link holds no circuit. A Quirk link has #circuit= in it."))
    if "#circuit=" in link[start.start(1) :]:
        warn(message("The text holds more than one Quirk link. Only the first is read."))
    text = unquote(start[1])
    for _ in range(2):
        text = unquote(text) if re.search("%(25|22|7B)", text[:12], re.IGNORECASE) else text
    try:
        return parse_object(text[: json.JSONDecoder().raw_decode(text)[1]])
    except (ValueError, RecursionError):
        if text.count("{") > text.count("}") or not text:
            cause = message("The link is incomplete: it was cut short. Copy the whole address from Quirk again.")
        else:
            cause = message("The link's circuit is damaged. Copy the whole address from Quirk again.")
        raise BadInput(cause) from None
