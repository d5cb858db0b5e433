"""The built-in tool loop, on the providers' own SDKs."""
