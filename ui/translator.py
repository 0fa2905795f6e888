"""Gives Discord each command's description and choices in every language. Names stay as they are."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from rules.words import _
from ui.languages import nearest, reading

LONGEST = 100
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES or (language := nearest(locale.value)) == "en":
            return None
        with reading(language):
            translated = _(string.message)
        return translated if translated != string.message and len(translated) <= LONGEST else None
