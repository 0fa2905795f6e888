"""Reading and clicking a message as a client would."""

import re

from simcord import interactions
from simcord.backend import serializers
from simcord.components import walk_components

BUTTON, MENU, TEXT = 2, 3, 10


def parts(message):
    return list(walk_components(message.components))


def text(message):
    """What it reads as, with escapes and invisible marks taken out."""
    return markdown(message).replace("\\", "").replace("\u200b", "").replace("\ufe0e", "")


def markdown(message):
    return "\n".join(
        [message.content or "", *(p["content"] for p in parts(message) if p["type"] == TEXT)]
    ).strip()


def is_of(message, match_id):
    """Whether it is a lobby, a table or a panel of this match."""
    return bool(re.search(rf"· \[?Table {match_id}\b", text(message).partition("\n")[0]))


def labels(message):
    return [part["label"] for part in parts(message) if part["type"] == BUTTON]


def button_id(message, label):
    return next(part["custom_id"] for part in parts(message) if part.get("label") == label)


def move_controls(message):
    """Each enabled way to a move, as a `custom_id` and a menu's value or `None`."""
    return [
        (part["custom_id"], option["value"] if option else None)
        for part in parts(message)
        if part.get("custom_id", "").startswith("m:") and not part.get("disabled")
        for option in part.get("options", [None])
    ]


def control_at(message, path):
    """The control that leads along `path`, or `None` if the message has none."""
    wanted = ".".join(map(str, path)) + "~"
    found = (c for c in move_controls(message) if (c[1] or c[0].rpartition(":")[2]).startswith(wanted))
    return next(found, None)


def click_data(custom_id, values=None):
    if values is None:
        return {"custom_id": custom_id, "component_type": BUTTON}
    return {"custom_id": custom_id, "component_type": MENU, "values": values}


def interact(backend, user_id, channel_id, data, message=None):
    """Send a command, or a click on `message`, whether or not it is on offer. Does not wait for the bot."""
    record, payload = interactions.base_payload(
        backend,
        type=2 if message is None else 3,
        channel_id=channel_id,
        guild_id=backend.get_channel(channel_id).guild_id,
        user_id=user_id,
        data=data,
    )
    if message is not None:
        record.source_message_id = message.id
        payload["message"] = dict(serializers.message_payload(backend, message))
    backend.emit("INTERACTION_CREATE", payload)
    return record


def speak(backend, locales, server="en-US"):
    """From now on, these people's Discord is in these locales, and everyone else's in the server's."""

    def emit(event, payload, *others, **named):
        if event == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = locales.get(int(user["id"]), server)
            payload |= {"guild_locale": server} if "guild_locale" in payload else {}
        return type(backend).emit(backend, event, payload, *others, **named)

    backend.emit = emit


def check_limits(message):
    found = parts(message)
    ids = [part["custom_id"] for part in found if "custom_id" in part]
    assert len(found) <= 40
    assert (
        sum(len(part["content"].encode("utf-16-le")) // 2 for part in found if part["type"] == TEXT) <= 4000
    )
    assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
    assert all(len(part.get("options", ())) <= 25 for part in found)
    assert len(message.attachments) <= 10
    assert all(item["description"] for part in found for item in part.get("items", ()))


def alt_texts(message):
    return " ".join(item["description"] for part in parts(message) for item in part.get("items", ()))
