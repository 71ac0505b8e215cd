"""Exact odds, found by running a rule itself down every branch."""
