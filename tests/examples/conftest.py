from tests.client.conftest import embedded, real

__all__ = ["embedded", "real"]
