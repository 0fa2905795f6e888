"""The slash commands: one cog for each game, and a few for what they have in common."""
