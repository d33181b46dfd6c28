"""What a task's tries come to. No other task sees any but the last."""

from typing import Literal

Action = Literal["succeed", "fail", "skip"]
# What a task is written to do. `fail` is on every try, and `fail_once` on the first alone.
Script = Literal[Action, "fail_once", "time_out"]
# A sensor, by the setting that it has for trouble.
Sensor = Literal["plain", "soft_fail", "never_fail"]


# [retry-unseen]
def last_try(script: Script, retries: int, sensor: Sensor | None) -> Action:
    if script == "fail_once":  # [retry-needs-retries]
        return "succeed" if retries else "fail"
    if script == "time_out":  # [sensor-time-out]
        return "skip" if sensor == "soft_fail" else "fail"
    return script
