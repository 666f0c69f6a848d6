"""What an operator can set about the model. No request can change any of it."""

from importlib.util import find_spec
from typing import Self

from pydantic import Field, HttpUrl, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HASTEWORTE_",
        env_ignore_empty=True,
        title="Settings",
        protected_namespaces=(),
        hide_input_in_errors=True,  # it may be the key
    )

    model_url: HttpUrl | None = None
    model: str = ""
    model_key: SecretStr | None = None
    model_parallel: int = Field(default=1, ge=1, le=64)
    model_timeout: float = Field(default=180, gt=0, le=3600)
    model_accept: float = Field(default=0.85, gt=0, le=1)
    model_reject: float = Field(default=0.02, ge=0, lt=1)

    @field_validator("model_url")
    @classmethod
    def _a_base_address(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url is None:
            return None
        if url.username or url.password:
            raise ValueError("must not hold a password; use HASTEWORTE_MODEL_KEY")
        if not find_spec("openai"):
            raise ValueError("a model needs its client: in a checkout, pip install '.[model]'")
        return url

    @field_validator("model_key")
    @classmethod
    def _fit_for_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        text = key.get_secret_value().strip() if key else ""
        if not (text.isascii() and text.isprintable()):
            raise ValueError("must be one line of ASCII")
        return SecretStr(text) if text else None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.model_url and not self.model:
            raise ValueError("HASTEWORTE_MODEL_URL needs HASTEWORTE_MODEL, the model's name")
        if self.model_reject > self.model_accept:
            raise ValueError("HASTEWORTE_MODEL_REJECT must not be above HASTEWORTE_MODEL_ACCEPT")
        return self
