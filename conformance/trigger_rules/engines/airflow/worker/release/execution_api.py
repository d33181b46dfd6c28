"""Airflow 3's execution API without its web server: the real client's requests go straight to the real routes.

Airflow has an in-process server, but it takes seconds to start and a thread for each request.
"""

from __future__ import annotations

import asyncio
import json
import sys
from types import SimpleNamespace
from typing import Any

from airflow.api_fastapi.execution_api.routes import task_instances, xcoms
from airflow.sdk.api.client import Client
from fastapi import HTTPException, Response
from fastapi.dependencies.utils import request_params_to_args
from fastapi.encoders import jsonable_encoder
from starlette.datastructures import QueryParams

from .runs import request_for

# The library that the client is built on: `httpx`, or from 3.4 `httpx2`.
_http: Any = sys.modules[Client.__base__.__module__.partition(".")[0]]
_ROUTES = {
    "task-instances": [
        *task_instances.ti_id_router.routes,
        # A task in a mapped group asks for a count, to find which index of an upstream's XCom to read.
        *(route for route in task_instances.router.routes if getattr(route, "path", None) == "/count"),
    ],
    "xcoms": xcoms.router.routes,
}


class ExecutionApi:
    def __init__(self) -> None:
        self.client = Client(base_url=None, token="", dry_run=True, transport=_http.MockTransport(self._answer))
        self.client.base_url = "http://in-process.invalid./"
        self.last_response: Any = None
        self._provided: dict[str, Any] = {}
        self._first_response: Any = None
        self._fault: Exception | None = None

    def expect_requests(self, session: Any, dags: Any, caller: Any, first_response: Any = None) -> None:
        """The next requests come from the task instance with the id `caller`."""
        token = SimpleNamespace(id=caller, claims=SimpleNamespace(scope="execution"))
        self._provided = {"session": session, "dag_bag": dags, "token": token, "services": None}
        self._first_response, self._fault = first_response, None

    def raise_if_broken(self) -> None:
        """The supervisor swallows errors, and a route that crashed must not pass for a task that failed."""
        if self._fault:
            raise self._fault

    def _answer(self, request: Any) -> Any:
        if self._first_response:
            response, self._first_response = self._first_response, None
            return response
        session = self._provided["session"]
        try:
            self.last_response = self._call_route(request)
            session.commit()
        except HTTPException as error:
            self.last_response = _http.Response(error.status_code, json={"detail": jsonable_encoder(error.detail)})
        except Exception as error:
            self._fault = error
            raise
        finally:
            session.close()
        return self.last_response

    def _call_route(self, request: Any) -> Any:
        _, section, rest = request.url.path.split("/", 2)
        for route in _ROUTES[section]:
            if request.method in route.methods and (matched := route.path_regex.match(f"/{rest}")):
                response = Response()
                value = self._call(route.dependant, request, matched.groupdict(), response)
                if isinstance(value, Response):
                    return _http.Response(value.status_code, content=value.body)
                headers = {name: text for name, text in response.headers.items() if name != "content-length"}
                # The encoder takes a model for a mapping, which one that wraps a single value is not.
                value = getattr(value, "root", value)
                body = jsonable_encoder(value, exclude_unset=route.response_model_exclude_unset)
                return _http.Response(route.status_code or 200, json=body, headers=headers)
        raise LookupError(f"the execution API has no route for {request.method} {request.url.path}")

    def _call(self, function: Any, request: Any, path: dict[str, str], response: Any) -> Any:
        """Calls a route, or something that it depends on, with the arguments that FastAPI would give it."""
        arguments: dict[str, Any] = {}
        for fields, given in ((function.path_params, path), (function.query_params, QueryParams(request.url.query))):
            arguments.update(_checked(*request_params_to_args(fields, given)))
        for field in function.body_params:
            arguments[field.name] = _checked(*field.validate(json.loads(request.content or "null")))
        if function.response_param_name:
            arguments[function.response_param_name] = response
        if function.request_param_name:
            arguments[function.request_param_name] = request_for(self._provided["dag_bag"])
        # Those without a name only check who is calling.
        for needed in filter(lambda one: one.name, function.dependencies):
            is_provided = needed.name in self._provided
            arguments[needed.name] = (
                self._provided[needed.name] if is_provided else self._call(needed, request, path, response)
            )
        value = function.call(**arguments)
        return asyncio.run(value) if asyncio.iscoroutine(value) else value


def _checked(value: Any, errors: Any) -> Any:
    if errors:
        raise ValueError(f"the execution API cannot read its own client's request: {errors}")
    return value
