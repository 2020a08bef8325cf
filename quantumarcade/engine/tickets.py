"""Checks a stored ticket, which may come from somebody else's file."""

from dataclasses import fields
from typing import Annotated

import msgspec

from quantumarcade.documents import JsonObject, Warn, check_keys, unheard
from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import MAX_SHOTS, MOST_NOISE, AerNoise, Ticket, is_job_id
from quantumarcade.schemas import convert
from quantumarcade.text import Message, message, quoted

_Level = Annotated[float, msgspec.Meta(ge=0, le=MOST_NOISE)]


def read_ticket(stored: JsonObject, warn: Warn = unheard) -> Ticket:
    check_keys(stored, [each.name for each in fields(Ticket)], lambda cause: warn(_in_the_ticket(cause)))
    try:
        check_noise(stored)
        ticket = convert(stored, Ticket)
        if not 1 <= ticket.shots <= MAX_SHOTS:
            raise BadInput(message("'shots' must be from 1 to 1,000,000."))
        if ticket.job_id and not is_job_id(ticket.job_id):
            raise BadInput(message("{id} is not a job's id.", id=quoted(ticket.job_id)))
    except BadInput as error:
        raise BadInput(_in_the_ticket(error)) from None
    return ticket


def _in_the_ticket(cause: object) -> Message:
    return message("The ticket: {cause}", cause=cause)


def check_noise(holder: JsonObject) -> None:
    """Of a ticket or the settings. `AerNoise` by itself would fill in a list that is too short."""
    try:
        msgspec.convert(holder.get("noise", AerNoise()), tuple[_Level, _Level, _Level])
    except (msgspec.ValidationError, UnicodeEncodeError):
        raise BadInput(message("'noise' must be three numbers from 0 to {most}.", most=MOST_NOISE)) from None
