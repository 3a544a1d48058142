"""A server extension that does nothing, since some hubs' settings load it. The page zips."""


def _load_jupyter_server_extension(server: object) -> None:
    pass


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
