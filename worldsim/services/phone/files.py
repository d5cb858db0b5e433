"""The phone's shared storage, /sdcard."""

from worldsim.devices import PHONE
from worldsim.services._file_actions import declare_files
from worldsim.services.phone.records import PhoneFile, service

storage = declare_files(service, PhoneFile, PHONE)
