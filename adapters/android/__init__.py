"""The phone as an adb device, and the bridge to a real one."""
