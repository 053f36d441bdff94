"""Frozen values and geometry shared by everything else."""
