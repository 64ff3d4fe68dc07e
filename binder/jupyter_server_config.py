"""Open Jupyter on the lessons' front page. postBuild puts this where Jupyter reads it."""

from mathgames_widgets.server.config import configure_jupyter

configure_jupyter(get_config())  # type: ignore[name-defined]  # noqa: F821
