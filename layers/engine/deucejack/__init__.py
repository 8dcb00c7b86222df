"""The engine that every Lambda function shares. Its modules are internal: see docs/api.md."""

from deucejack import start_up

start_up.begin()  # @endpoint finishes it, once a handler's imports are done
