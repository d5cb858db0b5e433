"""What adb does on the phone that is no gesture. Each read and each write is an ordinary event."""

from worldsim.services.android import providers, storage, system, windows
from worldsim.services.android.records import service

__all__ = ["providers", "service", "storage", "system", "windows"]
