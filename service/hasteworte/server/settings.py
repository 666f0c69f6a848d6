"""What an operator can set, through HASTEWORTE_* variables."""

import re
from importlib.util import find_spec
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('hasteworte') / 'hasteworte.sqlite'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HASTEWORTE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=1, le=65535)
    workers: int = Field(default=1, ge=1, le=64)
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    database_url: str = Field(default_factory=_default_database)
    idle_hours: float = Field(default=168, gt=0, le=1_000_000)
    creations_per_minute: int = Field(default=60, ge=0, le=1_000_000)
    joins_per_minute: int = Field(default=300, ge=0, le=1_000_000)
    requests_per_minute: int = Field(default=0, ge=0, le=100_000_000)
    api_keys: Annotated[list[SecretStr], NoDecode] = []
    trusted_proxies: Annotated[list[str], NoDecode] = []
    access_log: bool = True

    @field_validator("database_url")
    @classmethod
    def _a_database_we_know(cls, url: str) -> str:
        url = re.sub("^postgres://", "postgresql://", url)
        if not re.match(r"sqlite:///(?!:memory:).+|postgresql(\+psycopg)?://", url):
            raise ValueError("is neither sqlite:///path nor postgresql://…")
        if url.startswith("postgresql") and not find_spec("psycopg"):
            raise ValueError("PostgreSQL needs its driver: pip install 'hasteworte[postgres]'")
        return url

    @field_validator("cors_origins", "api_keys", "trusted_proxies", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if isinstance(value, str):
            return [each.strip() for each in value.split(",") if each.strip()]
        return value
