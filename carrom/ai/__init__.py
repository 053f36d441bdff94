"""The computer players and the coach. Importing this package does not import numpy."""
