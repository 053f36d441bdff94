"""From touches and keys to a stroke."""
