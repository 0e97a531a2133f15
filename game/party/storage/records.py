"""Dataclasses to plain JSON values and back, checked against their annotations."""

import dataclasses
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.engine.devices import Device, DeviceKind

field_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def to_record(value: Any) -> Any:
    """A value as plain JSON. A dataclass becomes an object with its class's name under "is"."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Device):
        return f"{value.kind}:{value.id}" if value.id else value.kind
    if dataclasses.is_dataclass(value):
        fields = {f.name: to_record(getattr(value, f.name)) for f in dataclasses.fields(value)}
        return {"is": type(value).__name__, **fields}
    if isinstance(value, tuple):
        return [to_record(each) for each in value]
    if isinstance(value, dict):
        return {key: to_record(each) for key, each in value.items()}
    return value


def from_record(kind: Any, record: Any) -> Any:
    """Rebuild a value of type `kind`. Raises ValueError if the record is not one."""
    origin = get_origin(kind)
    parts = get_args(kind)
    if kind is object:
        return record
    if kind is Device and isinstance(record, str):
        device_kind, _, device_id = record.partition(":")
        return Device(DeviceKind(device_kind), device_id)
    if origin is UnionType:
        if record is None and NoneType in parts:
            return None
        name = record.get("is") if isinstance(record, dict) else None
        return from_record(next((p for p in parts if p.__name__ == name), parts[0]), record)
    if origin is tuple and isinstance(record, list):
        return tuple(from_record(parts[0], each) for each in record)
    if origin is dict and isinstance(record, dict):
        return {key: from_record(parts[1], each) for key, each in record.items()}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(record)
    if origin is None and isinstance(record, dict) and record.get("is") == kind.__name__:
        types = field_types(kind)
        try:
            return kind(**{k: from_record(types[k], v) for k, v in record.items() if k in types})
        except (KeyError, TypeError) as error:
            raise ValueError(f"not a {kind.__name__}") from error
    if type(record) is kind:
        return record
    raise ValueError(f"not a {kind.__name__}")
