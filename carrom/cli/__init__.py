"""The `carrom` command. Not shipped to the page."""
