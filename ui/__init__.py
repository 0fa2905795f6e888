"""What the cogs share: layouts, pictures, the click router and delivery to Discord."""
