"""As little as a checkout's library can have, under the names that worldsim calls."""
