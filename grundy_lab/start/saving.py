"""A Jupyter Server extension, which makes a saved lesson reopen with its pictures.

A saved output still links to its live widget, and JupyterLab shows that link as an error once the
kernel has gone. Each of our widgets also stores a picture, which is shown if the link is dropped.
Installing the package enables this, through `extension.json`.
"""

from typing import Any

from grundy_lab.cells import drop_live_links


def _before_save(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        drop_live_links(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_save)
