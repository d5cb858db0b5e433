"""The built-in services. Each module or package here offers one, as `service`."""
