"""Keeping the saves: damage, newer versions, full storage and other tabs."""
