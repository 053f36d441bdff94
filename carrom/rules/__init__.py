"""One referee, the three rule sets that it consults, and matches. No physics, clock or chance."""
