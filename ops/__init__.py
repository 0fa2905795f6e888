"""Settings, the running bot, the demo, and the operator's commands."""
