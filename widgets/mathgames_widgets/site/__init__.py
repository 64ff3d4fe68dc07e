"""Builds lessons into a static site, where Python runs in the browser. See docs/static-site.md."""
