"""A class's kernels: whose each one is, and how many there may be."""

import uuid
from contextvars import ContextVar
from typing import Any, NamedTuple

from traitlets import Bool, Integer

from mathgames_widgets.classroom.server.forking import CAN_FORK, Forking
from mathgames_widgets.server.kernels import TabKernels


class Tab(NamedTuple):
    """A page that has been let in."""

    cookie: str
    """The pupil's token or the teacher's secret."""
    pupil: int | None
    lesson: str
    env: dict[str, str]
    """Tells the kernel where the store is, and whose work to open."""
    assigned: tuple[str, str] = ("", "")
    """The lesson and the options that the teacher had set when it was opened."""


class Crowded(Exception):
    """No further page can be opened. Its arguments are a heading and some advice."""


_admitted: ContextVar[str] = ContextVar("admitted")


class ClassKernels(TabKernels):
    """Starts a kernel only for a tab that was admitted in the same request."""

    most_pages = Integer(120, help="For all the pupils together.").tag(config=True)
    most_pages_each = Integer(5, help="For one pupil.").tag(config=True)
    most_teacher_pages = Integer(12).tag(config=True)
    forks = Bool(CAN_FORK).tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.tabs: dict[str, Tab] = {}

    def admit(self, tab: Tab) -> str:
        """Reserve a kernel's id. Call ``release`` if the kernel is never started."""
        is_pupil = tab.pupil is not None
        most = self.most_pages_each if is_pupil else self.most_teacher_pages
        hers = [id_ for id_, other in self.tabs.items() if other.cookie == tab.cookie]
        if len(hers) >= most:
            spare = [id_ for id_ in hers if id_ in self and not self._kernel_connections.get(id_)]
            if not spare:
                raise Crowded("Too many tabs are open", "Close one of your tabs, then try again.")
            self.release(spare[0])
        if is_pupil and sum(bool(other.pupil) for other in self.tabs.values()) >= self.most_pages:
            raise Crowded(
                "The class is very busy",
                "Too many pages are open on the teacher’s computer. Tell your teacher, and try "
                "again when some have been closed.",
            )
        kernel_id = str(uuid.uuid4())
        self.tabs[kernel_id] = tab
        _admitted.set(kernel_id)
        return kernel_id

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        kernel_id = _admitted.get()
        kwargs["env"] |= self.tabs[kernel_id].env
        return await super().start_kernel(kernel_id=kernel_id, **kwargs)

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> Any:
        manager, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        if self.forks:
            spec = manager.kernel_spec
            manager.provisioner = Forking(kernel_id=kernel_id, kernel_spec=spec, parent=manager)
        return manager, name, kernel_id

    def release(self, kernel_id: str) -> None:
        self.tabs.pop(kernel_id, None)
        super().release(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self.tabs.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
