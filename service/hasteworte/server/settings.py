"""What an operator can set, through HASTEWORTE_* variables."""

import logging
import re
from importlib.util import find_spec
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import exc, make_url

from hasteworte.server import variables
from hasteworte.validating.model.settings import ModelSettings

_DEFAULT_PORT = 8000
# validating/ reads these itself, since it also works without a service.
_READ_ELSEWHERE = ("DECKS", *map(str.upper, ModelSettings.model_fields))


def _default_database() -> str:
    return f"sqlite:///{user_data_path('hasteworte') / 'hasteworte.sqlite'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=variables.PREFIX, env_ignore_empty=True, hide_input_in_errors=True
    )

    host: str = "127.0.0.1"
    port: int = Field(default=_DEFAULT_PORT, ge=1, le=65535)
    workers: int = Field(default=1, ge=1, le=64)
    path_prefix: str = ""
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    database_url: str = Field(default_factory=_default_database)
    idle_hours: float = Field(default=168, gt=0, le=1_000_000)
    creations_per_minute: int = Field(default=60, ge=0, le=1_000_000)
    joins_per_minute: int = Field(default=300, ge=0, le=1_000_000)
    requests_per_minute: int = Field(default=0, ge=0, le=100_000_000)
    api_keys: Annotated[list[SecretStr], NoDecode] = []
    trusted_proxies: Annotated[list[str], NoDecode] = []
    access_log: bool = True

    @model_validator(mode="before")
    @classmethod
    def _nothing_is_misspelt(cls, values: object) -> object:
        known = [*map(str.upper, cls.model_fields), *_READ_ELSEWHERE]
        for variable, meant in variables.unknown(known):
            if meant:
                raise ValueError(f"{variable} is no setting; did you mean {meant}?")
            logging.getLogger("hasteworte").warning("%s is no setting, and is ignored", variable)
        return values

    @field_validator("port", mode="before")
    @classmethod
    def _not_that_of_kubernetes(cls, port: object) -> object:
        return _DEFAULT_PORT if variables.is_service_address(port) else port

    @field_validator("path_prefix")
    @classmethod
    def _a_path(cls, prefix: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_.~/-]*", prefix):
            raise ValueError("is no path such as /hasteworte")
        return f"/{prefix.strip('/')}".rstrip("/")

    @field_validator("database_url")
    @classmethod
    def _a_database_we_know(cls, url: str) -> str:
        url = re.sub("^postgres://", "postgresql://", url)
        if not re.match(r"sqlite:///(?!:memory:).+|postgresql(\+psycopg)?://", url):
            raise ValueError("is neither sqlite:///path nor postgresql://…")
        if url.startswith("postgresql") and not find_spec("psycopg"):
            raise ValueError(
                "PostgreSQL needs its driver: in a checkout, pip install '.[postgres]'"
            )
        try:
            make_url(url)
        except (exc.ArgumentError, ValueError):  # whose message may quote the password
            raise ValueError("is no valid address; write an @ in the password as %40") from None
        return url

    @field_validator("cors_origins", "api_keys", "trusted_proxies", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if isinstance(value, str):
            return [each.strip() for each in value.split(",") if each.strip()]
        return value
