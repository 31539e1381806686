"""What a program may or may not use. Each takes a random few, so that rare mixtures come up."""

from .arithmetic import ARITHMETIC
from .extensions import EXTENSIONS
from .feature import Feature
from .language import LANGUAGE
from .memory import MEMORY
from .pipeline import PIPELINE

__all__ = ["FEATURES", "Feature"]

FEATURES = LANGUAGE + ARITHMETIC + MEMORY + PIPELINE + EXTENSIONS
