"""Holds off the garbage collector while a function initialises.

Imports make many objects and almost no garbage, so collecting during them is wasted time.
"""

import gc
import os


def on_lambda() -> bool:
    return "AWS_LAMBDA_FUNCTION_NAME" in os.environ


def begin() -> None:
    if on_lambda():
        gc.disable()


def finish() -> None:
    if on_lambda():
        gc.freeze()  # what start-up made lives as long as the function, so never scan it
        gc.enable()
