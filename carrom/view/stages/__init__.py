"""Each stage's screen. The module has the stage's `name`, and calls its class `Screen`."""
