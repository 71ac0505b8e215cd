"""Sealed dice: the seeds, and how a face follows from one."""
