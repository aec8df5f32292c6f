"""The class server: a Jupyter Server extension, which `cosmos-lab class` also runs by itself."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "cosmos_lab.server.extension"}]
