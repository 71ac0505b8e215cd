"""Words as people type them, in any language."""
