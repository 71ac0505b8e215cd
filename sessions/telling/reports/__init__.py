"""Findings, explanations, odds and luck put into words, for the verbs, the console and the viewer alike."""
