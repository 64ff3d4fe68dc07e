"""The class report, whether its source is a pile of hand-ins or a live class."""

from mathgames_widgets.report.summary import Report

__all__ = ["Report"]
