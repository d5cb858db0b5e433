"""On PYTHONPATH, this takes from each Python that starts what Python lacks on Windows."""

import os
import signal
import sys

MODULES = "fcntl grp pty pwd readline resource syslog termios tty"
OS_NAMES = """
    chown fchmod fork forkpty getegid geteuid getgid getloadavg getpgid getuid killpg mkfifo nice
    openpty pread pwrite sched_getaffinity setpgid setsid statvfs sync sysconf uname wait4
    O_CLOEXEC O_DIRECTORY O_NOFOLLOW O_NONBLOCK O_PATH
"""
SIGNAL_NAMES = """
    alarm pthread_sigmask setitimer SIGALRM SIGCHLD SIGHUP SIGKILL SIGPIPE SIGQUIT SIGUSR1 SIGWINCH
"""

sys.modules.update(dict.fromkeys(MODULES.split()))
for module, names in ((os, OS_NAMES), (signal, SIGNAL_NAMES)):
    for name in names.split():
        vars(module).pop(name, None)
